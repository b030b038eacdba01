import type { CompanionEvent } from '@screen-companion/core';
import { createStage, paintSprite, pixelsOf, type Sprite, type StageEvent } from '@screen-companion/drawing';
import { type Box, centerOf, grow, intersection } from '@screen-companion/pointing';
import { type Page, pageScreen } from '../dom/page.ts';
import { make } from './elements.ts';
import { type Follower, follow } from './follow.ts';
import type { Layer } from './layer.ts';

/** The dock moves away from a target that comes this close, which leaves room for the pointer. */
const DOCK_CLEARANCE = 24;

type PointEvent = Extract<CompanionEvent, { type: 'point' }>;

/** The pointer, the captions and the status. */
export interface Overlay {
  show(event: CompanionEvent | StageEvent): void;
  /** The box that is pointed at now. */
  readonly pointedAt: Box | undefined;
}

const penOf = (canvas: HTMLCanvasElement) => canvas.getContext('2d') as CanvasRenderingContext2D;

/** Gives each sprite a canvas, and repaints one only when its picture changes. */
function createCanvases(parent: Element): (sprites: Sprite[]) => void {
  const shown = new Map<string, { canvas: HTMLCanvasElement; look?: string }>();
  return (sprites) => {
    for (const [id, { canvas }] of shown) {
      if (sprites.some((sprite) => sprite.id === id)) continue;
      canvas.remove();
      shown.delete(id);
    }
    for (const [zIndex, sprite] of sprites.entries()) {
      const { id, opacity, screen } = sprite;
      const className = /^(pointer|highlight)/.test(id) ? `mark ${id}` : id;
      const slot = shown.get(id) ?? { canvas: parent.appendChild(make('canvas', { className })) };
      shown.set(id, slot);
      const { x, y, width, height } = pixelsOf(sprite);
      const look = [sprite.look, width, height, screen.scale].join();
      if (slot.look !== look) paintSprite(penOf(Object.assign(slot.canvas, { width, height })), sprite);
      slot.look = look;
      const css = (pixels: number) => `${pixels / screen.scale}px`;
      Object.assign(slot.canvas.style, {
        left: css(x),
        top: css(y),
        width: css(width),
        height: css(height),
        opacity,
        zIndex,
      });
    }
  };
}

/** Draws events until `signal` aborts. While it points it measures its target at every frame, and otherwise it rests. */
export function createOverlay(
  { top, dock }: Layer,
  page: Page,
  { signal, captions, reducedMotion }: { signal: AbortSignal; captions?: boolean; reducedMotion?: boolean },
): Overlay {
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  const newStage = () => createStage({ captions, reducedMotion: reducedMotion ?? calm.matches });
  const paint = createCanvases(top.appendChild(make('div', { ariaHidden: 'true' })));
  const pen = penOf(make('canvas'));
  let stage = newStage();
  let point: { event: PointEvent; follower: Follower; drawnAt?: string } | undefined;
  let dueMs: number | undefined;
  let pending = 0;

  function keepUp(nowMs: number): void {
    if (!point) return;
    const target = point.follower();
    const at = JSON.stringify(target);
    if (at === point.drawnAt) return;
    point.drawnAt = at;
    stage.show(target ? { ...point.event, target } : { type: 'point_cleared' }, nowMs);
    dueMs = nowMs;
    if (target?.box && intersection(grow(target.box, DOCK_CLEARANCE), dock.getBoundingClientRect()))
      dock.classList.toggle('high', target.y > innerHeight / 2);
  }

  function draw(): void {
    pending = 0;
    if (signal.aborted) return;
    const nowMs = performance.now();
    keepUp(nowMs);
    if (dueMs !== undefined && nowMs >= dueMs) {
      const mouse = centerOf<'desktop'>(dock.getBoundingClientRect());
      const { sprites, nextFrameMs } = stage.frame({ nowMs, screens: [pageScreen()], mouse, pen });
      paint(sprites);
      dueMs = nextFrameMs;
    }
    if (point || dueMs !== undefined) pending = requestAnimationFrame(draw);
    else dock.classList.remove('high');
  }

  function redraw(): void {
    dueMs = 0;
    if (!pending) pending = requestAnimationFrame(draw);
  }

  addEventListener('resize', redraw, { signal });
  calm.addEventListener(
    'change',
    () => {
      stage = Object.assign(newStage(), { cues: stage.cues });
      redraw();
    },
    { signal },
  );

  return {
    get pointedAt() {
      return stage.cues.point?.target.box ?? undefined;
    },
    show(event) {
      if (event.type === 'point_cleared' || event.type === 'session_ended') point = undefined;
      if (event.type === 'point')
        point = { event: event as PointEvent, follower: follow(event.target, page), drawnAt: '' };
      if (event.type === 'point' || stage.show(event, performance.now())) redraw();
    },
  };
}
