/** A common icon. */
export interface Icon {
  /** What an answer calls it. Empty for a shape that is listed only so as not to be taken for an icon. */
  name: string;
  /** What a user calls it, as a pattern for the whole name. */
  words: string;
  /**
   * The usual ways to draw it, in any units. A drawing is strokes parted by `;`. A stroke is points joined by lines,
   * or `o x,y,radius` for a circle, with two more numbers for an arc between those angles, clockwise from the right.
   */
  drawings: readonly string[];
}

/** What may follow a verb whose icon does the same to any object: "run the script". */
const OBJECT = '( (the|this|my) .*)?';

const round = (count: number, radiusAt: (step: number) => number) =>
  Array.from({ length: count + 1 }, (_, step) => {
    const angle = (step / count) * 2 * Math.PI;
    return `${Math.sin(angle) * radiusAt(step)},${-Math.cos(angle) * radiusAt(step)}`;
  }).join(' ');

const star = (inner: number) => round(10, (step) => (step % 2 ? inner : 10));
const gear = (teeth: number, root: number, turn: number) =>
  `${round(teeth * 6, (step) => ((step + turn + 1) % 6 < 3 ? 10 : root))}; o 0,0,3.6`;
const bars = (...spans: [number, number][]) =>
  spans
    .map(
      ([from, to], row) =>
        `${from},${(row * 15) / (spans.length - 1)} ${to},${(row * 15) / (spans.length - 1)}`,
    )
    .join(';');
const aligned = (from: number, to: number) =>
  [4, 5, 6].flatMap((rows) =>
    [0, 1].map((odd) =>
      bars(
        ...Array.from({ length: rows }, (_, row): [number, number] =>
          row % 2 === odd ? [from, to] : [0, 18],
        ),
      ),
    ),
  );

/** The icons that can be told by their outline. */
export const ICONS: readonly Icon[] = [
  { name: 'close', words: 'close|dismiss|x|cross|exit', drawings: ['0,0 10,10; 10,0 0,10'] },
  { name: 'add', words: 'add|plus|new|zoom in', drawings: ['5,0 5,10; 0,5 10,5'] },
  {
    name: 'back',
    words: '(go )?back( arrow)?|previous|left arrow',
    drawings: ['5,0 0,5 5,10; 0,5 10,5', '5,0 0,5 5,10; 0,5 13,5', '5,0 0,5 5,10', '6,0 0,5 6,10'],
  },
  {
    name: 'forward',
    words: '(go )?forward( arrow)?|next( arrow)?|right arrow',
    drawings: ['5,0 10,5 5,10; 0,5 10,5', '8,0 13,5 8,10; 0,5 13,5', '0,0 5,5 0,10'],
  },
  {
    name: 'search',
    words: 'search|magnifier|magnifying glass',
    drawings: [
      'o 7,7,7; 12,12 19,19',
      'o 8,8,8; 13.7,13.7 18,18',
      'o 12,7,7; 7,12 0,19',
      'o 6,6,6; 10,10 18,18',
    ],
  },
  {
    name: 'menu',
    words: '((hamburger|browser|application|navigation) )?menu|hamburger|3 (horizontal )?(lines|bars)',
    drawings: ['0,0 18,0; 0,6 18,6; 0,12 18,12', '0,0 16,0; 0,7 16,7; 0,14 16,14'],
  },
  {
    name: 'more',
    words: 'more( actions)?|3 ((vertical|horizontal) )?dots?|ellipsis|overflow|kebab',
    drawings: ['o 0,0,1.4; o 6,0,1.4; o 12,0,1.4', 'o 0,0,1.4; o 0,6,1.4; o 0,12,1.4'],
  },
  {
    name: 'settings',
    words: 'settings?|preferences|gear|cog',
    drawings: [gear(6, 7.3, 0), gear(6, 7.3, 3), gear(8, 7.6, 0), gear(8, 7.6, 3)],
  },
  {
    name: 'download',
    words: `downloads?( manager)?${OBJECT}`,
    drawings: [
      '7,0 7,12; 2,7 7,12 12,7; 0,16 14,16',
      '9,0 9,12; 4,7 9,12 14,7; 0,12 0,18 18,18 18,12',
      '4,0 10,0 10,6 14,6 7,13 0,6 4,6 4,0; 0,16 14,16',
    ],
  },
  {
    name: 'upload',
    words: `upload${OBJECT}`,
    drawings: [
      '7,0 7,12; 2,5 7,0 12,5; 0,16 14,16',
      '4,13 10,13 10,7 14,7 7,0 0,7 4,7 4,13; 0,16 14,16',
      '9,0 9,12; 4,5 9,0 14,5; 0,12 0,18 18,18 18,12',
    ],
  },
  {
    name: 'cart',
    words: 'cart|basket|trolley',
    drawings: [
      '0,0 3,0 6,13 17,13 20,4 4,4; o 7,18,1.3; o 16,18,1.3',
      '0,0 3,0 6,10 5,14 18,14; 6,10 16,10 20,2 4,2; o 6,18,1.4; o 16,18,1.4',
      '0,0 4,1 8,12 19,12 22,3; o 9,16,1.3; o 17,16,1.3',
      // An open basket with the count of its items in it.
      '0,2 4,3 8,12 19,12 22,4; o 9,16,1.3; o 17,16,1.3; o 13,4,3',
    ],
  },
  { name: 'star', words: `(star|bookmark|favou?rite)${OBJECT}`, drawings: [star(4.3), star(5.3)] },
  {
    name: 'heart',
    words: 'heart|like|wishlist',
    drawings: ['10,18 1.5,9 0,5 2,1 6,0 10,3 14,0 18,1 20,5 18.5,9 10,18'],
  },
  { name: 'play', words: `(play|run)${OBJECT}`, drawings: ['0,0 11,7 0,14 0,0'] },
  {
    name: 'refresh',
    words: 'refresh|reload',
    drawings: ['o 8,8,8,25,325; 16,0 16,6 10,6', 'o 8,8,8,0,315; 15,0 15,5 10,5'],
  },
  {
    name: 'home',
    words: 'home',
    drawings: [
      '0,9 10,0 20,9; 3,7 3,18 8,18 8,12 12,12 12,18 17,18 17,7',
      '0,7 8,0 16,7 16,18 11,18 11,11 5,11 5,18 0,18 0,7',
      '0,9 9,0 18,9; 2,7 2,18 16,18 16,7',
      '3,9 0,9 10,0 20,9 17,9 17,17 12,17 12,11 8,11 8,17 3,17 3,9',
    ],
  },
  {
    name: 'trash',
    words: 'trash( can)?|delete|remove|bin',
    drawings: [
      '0,3 16,3; 5,3 5,0 11,0 11,3; 2,3 2.5,19 13.5,19 14,3',
      '0,4 18,4; 5,4 6,0 12,0 13,4; 2,4 3,20 15,20 16,4; 7,9 7,15; 11,9 11,15',
    ],
  },
  {
    name: 'bell',
    words: 'bell|notifications?',
    drawings: ['0,16 2,12 2,7 4,2 8,0 12,2 14,7 14,12 16,16 0,16; 6,19 8,20 10,19'],
  },
  {
    name: 'profile',
    words: '(user )?(profile|account)|user|avatar|person',
    drawings: ['o 8,4,4; 0,18 1,14 5,12 11,12 15,14 16,18', 'o 8,4,4; 0,16 1,12 8,10 15,12 16,16 0,16'],
  },
  { name: 'edit', words: 'edit|pencil', drawings: ['0,18 1,13 14,0 18,4 5,17 0,18'] },
  {
    name: 'Start',
    words: '(windows )?start|windows( logo)?',
    drawings: ['0,2 16,0 16,16 0,14 0,2; 7,1 7,15; 0,8 16,8', '0,0 16,0 16,16 0,16 0,0; 8,0 8,16; 0,8 16,8'],
  },
  { name: 'filter', words: 'filter|funnel|auto ?filter', drawings: ['0,0 18,0 11,9 11,18 7,15 7,9 0,0'] },
  {
    name: 'bold',
    words: 'bold|b',
    drawings: ['0,0 7,0 9,2 9,5 7,6.5 10,8.5 10,12 7,14 0,14 0,0; 0,6.5 7,6.5'],
  },
  {
    name: 'italic',
    words: 'italics?',
    drawings: ['4,0 11,0; 7.5,0 3.5,14; 0,14 7,14', '2,0 6,0; 4,0 2,14; 0,14 4,14'],
  },
  {
    name: 'underline',
    words: 'underline|u',
    drawings: ['1,0 1,9 3,12 7,12 9,9 9,0; 0,15 10,15', '1,0 1,9 4,13 10,13 13,9 13,0; 0,18 14,18'],
  },
  { name: 'align left', words: '(align(ment)? left|left align(ment|ed)?)', drawings: aligned(0, 11) },
  {
    name: 'align centre',
    words: '(align )?cent(er|re)( align(ment|ed)?| horizontally)?',
    drawings: aligned(4, 14),
  },
  { name: 'align right', words: '(align(ment)? right|right align(ment|ed)?)', drawings: aligned(7, 18) },
  {
    name: '',
    words: '',
    drawings: [
      '0,0 0,12',
      '0,0 12,0',
      'o 0,0,10',
      'o 0,0,10; o 0,0,4',
      'o 0,0,10,40,320',
      'o 0,0,10; 0,-5 0,5',
      'o 0,0,10; -5,0 5,0; 0,-5 0,5',
      'o 0,0,10; o 0,0,5.5',
      '0,0 10,0 10,10 0,10 0,0',
      '0,0 10,0 10,14 0,14 0,0',
      '5,0 5,12; 0,7 5,12 10,7',
      '5,0 5,12; 0,5 5,0 10,5',
      '10,0 0,0 0,14 10,14; 0,7 9,7',
      '0,0 6,0 10,4 10,10 6,14 0,14 0,0',
      '0,0 0,11 3,14 8,14 11,11 11,0',
      bars([0, 18], [0, 18], [0, 18], [0, 18]),
      bars([0, 18], [0, 18], [0, 18], [0, 18], [0, 18]),
    ],
  },
];
