import { areaOf, type Box, grow, intersection } from '@screen-companion/pointing';
import { childrenOf, is, isDrawn, isElement, isText } from '../dom/flat-tree.ts';
import { isReachable } from '../dom/modal.ts';
import type { PageReading } from '../dom/read-page.ts';
import { type Place, viewport } from '../dom/ruler.ts';

/** The pictures in an element with this attribute may be sent. Its text is still searched for secrets. */
const PUBLIC = 'data-companion-public';
const PICTURES = /^(img|image|canvas|video|embed|object|frame|fencedframe|model)$/;
const MAY_HIDE_A_ROOT = /^(div|span|p|section|article|aside|main|nav|header|footer|blockquote|h[1-6])$/;
const PICTURE_STYLES = [
  'background-image',
  'border-image-source',
  'list-style-image',
  'mask-image',
  'content',
];
/** Paths can draw a QR code or lettering, but not in the size of an icon. */
const MAX_ICON_SIDE = 48;
/** The least that a few legible letters need. */
const MIN_TEXT_BOX = { width: 24, height: 8 };
/** For glyphs that reach out of their box, and a frame that is off by as much as its stamp allows. */
const MARGIN = 3;

const showsPicture = (style: CSSStyleDeclaration) =>
  PICTURE_STYLES.some((name) => /(url|paint|element)\(/.test(style.getPropertyValue(name)));

function isPublic(place: Place | undefined): boolean {
  return !!place && !place.secret && (place.element.hasAttribute(PUBLIC) || isPublic(place.parent));
}

/** A closed shadow root cannot be asked for. It shows as a custom element without one, or as room that nothing fills. */
function mayHaveClosedRoot(element: Element, box: Box): boolean {
  if (element.shadowRoot) return false;
  if (element.localName.includes('-')) return element.matches(':defined');
  const fills = (child: Node) =>
    isElement(child) ? getComputedStyle(child).display !== 'none' : isText(child) && /\S/.test(child.data);
  // An empty layer over the whole page is a backdrop.
  const isLayer = () =>
    /fixed|absolute/.test(getComputedStyle(element).position) && areaOf(box) > areaOf(viewport()) / 2;
  return (
    MAY_HIDE_A_ROOT.test(element.localName) &&
    box.width >= MIN_TEXT_BOX.width &&
    box.height >= MIN_TEXT_BOX.height &&
    ![...childrenOf(element)].some(fills) &&
    !isLayer()
  );
}

function isUnreadable(element: Element, box: Box): boolean {
  if (is(element, 'iframe')) return !element.contentDocument;
  if (is(element, 'input') && element.type === 'image') return true;
  if (element.localName === 'svg' && Math.max(box.width, box.height) > MAX_ICON_SIDE) return true;
  return (
    PICTURES.test(element.localName) ||
    showsPicture(getComputedStyle(element)) ||
    mayHaveClosedRoot(element, box)
  );
}

/** Generated content has no box to ask for. One that is positioned, like a tooltip, lies beside its element. */
function generatedArea(element: Element, box: Box): Box[] {
  return ['::before', '::after'].flatMap((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    if (style.content === 'none' || style.display === 'none' || style.opacity === '0') return [];
    if (!showsPicture(style) && !/"[^"]*[\p{L}\d]{2}/u.test(style.content)) return [];
    if (style.position === 'fixed') return viewport();
    const reach = (size: string) =>
      style.position === 'absolute' ? Number.parseFloat(size) + MAX_ICON_SIDE : 0;
    return grow(box, reach(style.width) || 0, reach(style.height) || 0);
  });
}

/** What is left of a box around a hole. */
function around(box: Box, hole: Box | undefined): Box[] {
  const cut = hole && intersection(box, hole);
  if (!cut) return [box];
  const [right, bottom] = [cut.x + cut.width, cut.y + cut.height];
  return [
    { ...box, height: cut.y - box.y },
    { ...box, y: bottom, height: box.y + box.height - bottom },
    { ...cut, x: box.x, width: cut.x - box.x },
    { ...cut, x: right, width: box.x + box.width - right },
  ].filter((part) => areaOf(part) > 0);
}

/** The part of a modal dialog that nothing behind it shows through. */
function solidPartOf(modal: Element | undefined): Box | undefined {
  if (!modal) return undefined;
  const { backgroundColor, opacity, borderTopLeftRadius } = getComputedStyle(modal);
  if (!backgroundColor.startsWith('rgb(') || opacity !== '1') return undefined;
  return grow(modal.getBoundingClientRect(), -Number.parseFloat(borderTopLeftRadius) / 3);
}

/** All that is in view and not in the tree. It must be called in the same task as the reading. */
export function coversOf({ places, unread, behind, ruler, modal }: PageReading): Box[] {
  const solid = solidPartOf(modal);
  const covers = [
    ...unread.map((box) => grow(box, MARGIN)),
    ...behind.flatMap((box) => around(grow(box, MARGIN), solid)),
  ];
  for (const place of places) {
    const { element } = place;
    // The background of the root or the body fills the viewport, whatever their own size.
    const isRoot = !place.frame && (is(element, 'html') || is(element, 'body'));
    const whole = isRoot ? viewport() : ruler.boxOf({ place });
    if (!intersection(whole, viewport())) continue;
    const { box, scrolledOut } = ruler.sight({ place }, whole) ?? {};
    if (!box || scrolledOut || !isDrawn(element) || isPublic(place)) continue;
    const areas = place.secret || isUnreadable(element, whole) ? [box] : generatedArea(element, box);
    const hole = isReachable(place, modal) ? undefined : solid;
    covers.push(...areas.flatMap((area) => around(grow(area, MARGIN), hole)));
  }
  return covers;
}
