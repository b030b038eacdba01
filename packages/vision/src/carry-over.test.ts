import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { line, never, setUp, TOKEN, texts } from './sight.fixture.ts';
import { fakeReader, fakeScreen } from './testing/index.ts';

describe('memory', () => {
  const rows = (from: number, count: number, x = 200) =>
    Array.from({ length: count }, (_, at) => line(`Row number ${from + at} of the list`, x, at * 24));
  const detectedArea = ({ detect }: ReturnType<typeof setUp>['reader']) =>
    detect.mock.lastCall?.[1].regions.reduce((sum, { width, height }) => sum + width * height, 0);

  test('an unchanged screen is neither read nor encoded again', async () => {
    const { see, reader } = setUp();
    const first = await see(fakeScreen({ lines: [line(TOKEN, 0, 0)] }));
    const second = await see({ ...fakeScreen({ lines: [line(TOKEN, 0, 0)] }), mouse: { x: 5, y: 5 } });
    expect(await second.image()).toBe(await first.image());
    expect(reader.detect).toHaveBeenCalledTimes(1);
  });

  test('"5+2" becoming "9+4" is seen, even in the same buffer, by reading that line alone', async () => {
    const { see, reader, linesRead } = setUp();
    const capture = fakeScreen({ lines: [...rows(0, 20), line('5+2', 20, 300)] });
    await see(capture);
    capture.pixels.data.set(fakeScreen({ lines: [...rows(0, 20), line('9+4', 20, 300)] }).pixels.data);
    expect(texts(await see(capture))).toContain('9+4');
    expect(linesRead()).toBe(22);
    expect(detectedArea(reader)).toBeLessThan(0.02 * 800 * 600);
  });

  test('a pane that scrolls beside a still one is detected only where it shows new lines', async () => {
    const { see, reader, linesRead } = setUp();
    const side = [line('Inbox', 10, 10), line('Drafts', 10, 200)];
    await see(fakeScreen({ lines: [...side, ...rows(0, 25)] }));
    expect((await see(fakeScreen({ lines: [...side, ...rows(3, 25)] }))).elements).toHaveLength(27);
    expect(linesRead()).toBe(30);
    expect(detectedArea(reader)).toBeLessThan(0.1 * 800 * 600);
  });

  test('after any edits and scrolls, a frame is the same as one read afresh', async () => {
    const row = fc.record({
      words: fc.array(fc.constantFrom('ab ', 'cdef ', 'x ', `${TOKEN} `), { maxLength: 3 }),
      x: fc.nat(2),
    });
    const edit = fc.record({ at: fc.nat(19), row, scroll: fc.constantFrom(0, 0, 7, 18, 54, 61) });
    const property = fc.asyncProperty(
      fc.array(row, { minLength: 20, maxLength: 20 }),
      fc.array(edit, { maxLength: 4 }),
      async (page, edits) => {
        const { see } = setUp();
        const edited = [...page];
        for (const { at, row, scroll } of edits) {
          edited[at] = row;
          const lines = edited.map(({ words, x }, index) =>
            line(words.join(''), 60 + x * 8, index * 18 - scroll),
          );
          const capture = fakeScreen({
            lines: [line('Menu', 4, 100), ...lines],
            size: { width: 500, height: 250 },
          });
          const [kept, fresh] = [await see(capture), await setUp().see(capture)];
          expect([kept.elements, kept.masks]).toEqual([fresh.elements, fresh.masks]);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('a cancelled read keeps the lines it finished, and does not hold up the next', async () => {
    const { sight, see, reader, linesRead } = setUp();
    const capture = fakeScreen({ lines: [...rows(0, 20), ...rows(20, 20, 500)] });
    const turn = new AbortController();
    reader.read.mockImplementationOnce(fakeReader().read).mockImplementationOnce(() => {
      turn.abort();
      return never();
    });
    await expect(sight.read(capture, turn.signal).whole).rejects.toMatchObject({ name: 'AbortError' });
    reader.read.mockClear();
    expect((await see(capture)).elements).toHaveLength(40);
    expect([reader.detect.mock.calls.length, linesRead()]).toEqual([1, 8]);
  });

  test('a line seen before is not read again, until it is forgotten or crowded out', async () => {
    const { sight, see, linesRead } = setUp();
    const readsSave = async (x: number) => {
      const before = linesRead();
      await see(fakeScreen({ lines: [line('Save', x, 0)] }));
      return linesRead() > before;
    };
    expect([await readsSave(0), await readsSave(300)]).toEqual([true, false]);
    sight.forget();
    expect(await readsSave(300)).toBe(true);
    const tiny = (at: number) => ({
      text: `${at}`,
      box: { x: (at % 80) * 10, y: Math.floor(at / 80) * 4, width: 8, height: 2 },
    });
    await see(fakeScreen({ lines: Array.from({ length: 3100 }, (_, at) => tiny(at)) }));
    expect(await readsSave(0)).toBe(true);
  });
});
