import {
  type Box,
  contains,
  grow,
  intersection,
  type Point,
  type Screen,
  targetAt,
} from '@screen-companion/pointing';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createStage, type Pen, type Sprite, type StageEvent, type StageOptions } from './index.ts';

const LAPTOP = { index: 0, x: 0, y: 0, width: 1512, height: 982, scale: 2 };
const LEFT = { index: 1, x: -1920, y: -200, width: 1920, height: 1080, scale: 1 };
const ABOVE = { index: 2, x: 0, y: -1440, width: 2560, height: 1440, scale: 1.5 };
const MOUSE = { x: 100, y: 100 };
const LATER_MS = 60_000;

/** A pen with letters 8 units wide, which keeps what it writes. */
function notingPen() {
  const written: string[] = [];
  const parts = {
    measureText: (text: string) => ({ width: text.length * 8 }),
    fillText: (text: string) => written.push(text),
  };
  const pen = new Proxy(parts, {
    get: (own, name) => Reflect.get(own, name) ?? (() => {}),
  }) as unknown as Pen;
  return { pen, written };
}

function play(events: StageEvent[], options?: StageOptions) {
  const stage = createStage(options);
  const show = (atMs: number, ...more: StageEvent[]) => {
    for (const event of more) stage.show({ turnId: 1, ...event }, atMs);
  };
  const at = (nowMs: number, screens: Screen[] = [LAPTOP, LEFT, ABOVE], mouse = MOUSE) => {
    const frame = stage.frame({ nowMs, screens, mouse, pen: notingPen().pen });
    const sprite = (id: string) => frame.sprites.find((each) => each.id === id);
    const paint = (id: string) => {
      const noting = notingPen();
      sprite(id)?.paint(noting.pen);
      return noting;
    };
    return { ...frame, sprite, paint, text: (id: string) => paint(id).written };
  };
  show(0, ...events);
  at(0);
  return { show, at };
}

const point = (place: Box | Point, index = 0, screen: Screen = LAPTOP): StageEvent => ({
  type: 'point',
  index,
  target: targetAt('Save', screen, place, 'width' in place ? 'ocr' : 'estimate'),
});
const say = (text: string, durationMs = 0): StageEvent => ({ type: 'caption', text, durationMs });
const end = (responseText = '', cancelled = false): StageEvent => ({
  type: 'turn_ended',
  result: { responseText, cancelled },
});
const holds = (sprite: Sprite | undefined, place: Point) =>
  sprite !== undefined && contains(sprite.box, place);

describe('the pointer', () => {
  it('flies from the mouse to a target on another screen, inside the path that it announced', () => {
    const { at } = play([point({ x: -960, y: 340 }, 0, LEFT)]);
    const start = at(0).sprite('pointer');
    expect(holds(start, MOUSE)).toBe(true);
    for (let nowMs = 0; nowMs < 700; nowMs += 5) {
      const { x = 0, y = 0, width = 0, height = 0 } = at(nowMs).sprite('pointer')?.box ?? {};
      const corners = [
        { x, y },
        { x: x + width - 1, y: y + height - 1 },
      ];
      expect(corners.every((corner) => start?.covers?.some((area) => contains(area, corner)))).toBe(true);
    }
    expect(holds(at(700).sprite('pointer'), { x: -960, y: 340 })).toBe(true);
    expect(at(700).sprite('pointer')?.screen).toBe(LEFT);
  });

  it('glides to a refinement sooner than it flies to the next point, both from where it is', () => {
    const movesAfter200Ms = (index: number) => {
      const { show, at } = play([point({ x: 600, y: 400 })]);
      show(1000, point({ x: 700, y: 400 }, index));
      expect(holds(at(1000).sprite('pointer'), { x: 600, y: 400 })).toBe(true);
      return at(1200).nextFrameMs !== undefined;
    };
    expect([movesAfter200Ms(0), movesAfter200Ms(1)]).toEqual([false, true]);
  });

  it('is not pulled back by a late refinement of an earlier point', () => {
    const { at } = play([point({ x: 600, y: 400 }, 1), point({ x: 900, y: 700 }, 0)]);
    expect(holds(at(1000).sprite('pointer'), { x: 600, y: 400 })).toBe(true);
  });

  it('jumps with reduced motion, and nothing pulses', () => {
    const frame = play([point({ x: 600, y: 400 }), { type: 'state', state: 'thinking' }], {
      reducedMotion: true,
    }).at(0);
    expect(holds(frame.sprite('pointer'), { x: 600, y: 400 })).toBe(true);
    expect(frame.nextFrameMs).toBeUndefined();
  });

  it('outlasts its turn with no more frames, until it is cleared', () => {
    const { show, at } = play([point({ x: 600, y: 400 }), say('Here.'), end()]);
    expect(at(LATER_MS).sprite('pointer')).toBeDefined();
    expect(at(LATER_MS).nextFrameMs).toBeUndefined();
    show(LATER_MS, { type: 'point_cleared' });
    expect(at(LATER_MS).sprites).toEqual([]);
  });

  it('is withdrawn when its screen is unplugged', () => {
    expect(play([point({ x: -960, y: 340 }, 0, LEFT)]).at(1000, [LAPTOP]).sprites).toEqual([]);
  });

  it('keeps everything on its screen and off the control, wherever that is', () => {
    const share = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
    const side = fc.integer({ min: 4, max: 500 });
    fc.assert(
      fc.property(
        fc.constantFrom(LAPTOP, LEFT, ABOVE),
        share,
        share,
        side,
        side,
        (screen, across, down, width, height) => {
          const x = Math.round(screen.x + across * (screen.width - width));
          const control = { x, y: Math.round(screen.y + down * (screen.height - height)), width, height };
          const events = [
            point(control, 0, screen),
            say('word '.repeat(60)),
            { type: 'state', state: 'speaking' } as const,
          ];
          const frame = play(events).at(1000);
          expect(frame.sprite('caption')?.screen).toBe(screen);
          expect(frame.sprite('status')).toBeDefined();
          expect(frame.sprite('pointer')?.box.height).toBeGreaterThan(38);
          for (const sprite of frame.sprites) {
            expect(intersection(sprite.box, grow(sprite.screen, 0.01))?.width).toBeCloseTo(sprite.box.width);
            expect(intersection(sprite.box, grow(sprite.screen, 0.01))?.height).toBeCloseTo(
              sprite.box.height,
            );
            // At a screen's edge the outline has to lie just inside the control.
            if (sprite.id !== 'pointer') expect(intersection(sprite.box, grow(control, -8))).toBeUndefined();
          }
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('the caption', () => {
  it('makes way for a menu once the mouse has come to the control, and does not come back', () => {
    const { at } = play([point({ x: 600, y: 300, width: 80, height: 30 }), say('Open the File menu.')]);
    const menu = { x: 600, y: 330, width: 200, height: 300 };
    const hidesMenu = ({ sprite }: ReturnType<typeof at>) =>
      !!intersection(sprite('caption')?.box ?? menu, menu);
    expect(hidesMenu(at(2000))).toBe(true);
    expect(at(2000).nextFrameMs).toBeLessThanOrEqual(2100);
    expect(hidesMenu(at(2100, undefined, { x: 640, y: 315 }))).toBe(false);
    expect(hidesMenu(at(2200, undefined, { x: 700, y: 500 }))).toBe(false);
  });

  it('is typed out in step with the speech, and fades after the turn', () => {
    const { show, at } = play([say('Click Save', 1000)]);
    expect(at(500).text('caption')).toEqual(['Click']);
    show(1000, say(' on the left.', 1000));
    expect(at(1000).text('caption')).toEqual(['Click Save']);
    show(2000, end('Click Save on the left.'));
    expect(at(2000).text('caption')).toEqual(['Click Save on the left.']);
    const fadesMs = at(2000).nextFrameMs ?? 0;
    expect(fadesMs).toBeGreaterThan(4000);
    expect(at(fadesMs + 100).sprite('caption')?.opacity).toBeLessThan(1);
    expect(at(LATER_MS)).toMatchObject({ sprites: [], nextFrameMs: undefined });
  });

  it('keeps to the last three lines of a long speech', () => {
    const lines = play(Array.from({ length: 1000 }, (_, count) => say(` word${count}`)))
      .at(0)
      .text('caption');
    expect(lines).toHaveLength(3);
    expect(lines.join(' ')).toMatch(/^word\d+ .* word998 word999$/);
  });

  it('shows a reply that was not spoken whole, without its Markdown', () => {
    const reply = `## Steps\nRun \`a ** b ** c\`, then **Save**. See [the guide](https://example.com).\n${'more '.repeat(80)}end`;
    expect(
      play([end(reply)])
        .at(10_000)
        .text('caption')
        .join(' '),
    ).toBe(`Steps Run a ** b ** c, then Save. See the guide. ${'more '.repeat(80)}end`);
  });

  it('shows what the speech left out: code, or the rest after the voice failed', () => {
    const shown = (reply: string) =>
      play([say('Run this:'), end(reply)])
        .at(0)
        .text('caption');
    expect(shown('Run this:\n```sh\nls\n```')).toEqual(['Run this:', 'ls']);
    expect(shown('Run this: the installer, twice.')).toEqual(['Run this: the installer, twice.']);
  });

  it('ends a reply that cannot fit with an ellipsis', () => {
    expect(
      play([end('x'.repeat(1e6))])
        .at(0)
        .text('caption')
        .at(-1),
    ).toMatch(/x…$/);
  });

  it('goes at once when its turn is interrupted, and spares the next turn', () => {
    const { show, at } = play([say('Click Save'), end('', true)]);
    expect(at(0).sprites).toEqual([]);
    show(0, { type: 'turn_started', turnId: 2 }, { type: 'level', level: 0, turnId: 2 }, end('', true));
    expect(at(0).text('status')).toEqual(['Listening']);
  });

  it('wraps Japanese with no line starting in punctuation', () => {
    const lines = play([end('「設定」を開いて、保存します。'.repeat(12))])
      .at(0)
      .text('caption');
    expect(lines.length).toBeGreaterThan(3);
    expect(lines.filter((line) => /^[、。」]|「$/.test(line))).toEqual([]);
  });

  it('writes Arabic from the right', () => {
    expect(
      play([say('1. اضغط على Save')])
        .at(0)
        .paint('caption').pen.direction,
    ).toBe('rtl');
    expect(
      play([say('Click حفظ')])
        .at(0)
        .paint('caption').pen.direction,
    ).toBe('ltr');
  });

  it('never types half a character', () => {
    const { at } = play([say('a👩‍💻b', 700)]);
    const seen = new Set([100, 200, 300, 400, 500, 600, 700].flatMap((nowMs) => at(nowMs).text('caption')));
    expect([...seen]).toEqual(['a', 'a👩‍💻', 'a👩‍💻b']);
  });

  it('drops control codes and direction overrides', () => {
    expect(
      play([say('a\0\x1b\u202eb\tc\ud800')])
        .at(0)
        .text('caption'),
    ).toEqual(['ab c']);
  });

  it('can be turned off, which leaves warnings on', () => {
    const frame = play([say('Hello'), { type: 'warning', message: 'No speaker.' }], { captions: false }).at(
      0,
    );
    expect(frame.sprites.flatMap(({ id }) => frame.text(id))).toEqual(['No speaker.']);
  });
});

describe('the status mark', () => {
  it('follows a turn, and shows listening only once samples arrive', () => {
    const { show, at } = play([]);
    const after = (event: StageEvent) => {
      show(0, event);
      return at(0).text('status')[0];
    };
    expect(after({ type: 'state', state: 'listening' })).toBeUndefined();
    expect(after({ type: 'level', level: 0.2 })).toBe('Listening');
    expect(after({ type: 'state', state: 'thinking' })).toBe('Thinking');
    expect(after({ type: 'level', level: 0.2 })).toBe('Thinking');
    expect(after({ type: 'still_reading' })).toBe('Still reading');
    expect(after({ type: 'seen' })).toBe('Thinking');
    expect(after({ type: 'state', state: 'speaking' })).toBe('Speaking');
    expect(after({ type: 'state', state: 'pointing' })).toBeUndefined();
  });

  it('changes with the level', () => {
    const look = (level: number) =>
      play([{ type: 'level', level }])
        .at(0)
        .sprite('status')?.look;
    expect(look(0.1)).not.toBe(look(0.6));
  });

  it('shows watching for as long as it lasts, and soon needs no frames', () => {
    const { at } = play([{ type: 'watching', on: true }]);
    expect(at(0).text('watching')).toEqual(['Watching your screen']);
    expect(at(LATER_MS)).toMatchObject({ sprites: [{ id: 'watching' }], nextFrameMs: undefined });
  });

  it('goes with everything else when the session ends', () => {
    const events: StageEvent[] = [
      { type: 'watching', on: true },
      point(MOUSE),
      say('Hi'),
      { type: 'error', message: 'No.' },
    ];
    expect(play([...events, { type: 'session_ended' }]).at(0).sprites).toEqual([]);
  });
});
