import type { Page } from 'playwright-core';
import type { Random } from './random.ts';

const WORDS =
  'the build reads each file once and writes a report for every package that changed since last week'.split(
    ' ',
  );

/** One thing that the user or the page does, which should cost one frame once it is over. */
export interface ScriptedChange {
  kind: string;
  startMs: number;
  endMs: number;
}

/** A stretch of browsing, on a virtual clock. */
export interface Script {
  changes: ScriptedChange[];
  /** Does everything that is due by `nowMs`, and draws the clock, spinner and video as they are then. */
  advance(page: Page, nowMs: number): Promise<void>;
  mouse: { x: number; y: number };
}

/** A mail-like page. Its caret is Chromium's own; all else that moves is drawn by `show(ms)`. */
export const SCRIPTED_PAGE = `<!doctype html>
<style>
  body { margin: 0; font: 15px/1.5 sans-serif; overflow: hidden }
  header { height: 48px; padding: 0 16px; display: flex; gap: 16px; align-items: center; background: #e8ecf3 }
  #spinner { width: 18px; height: 18px; border: 3px solid #ccd; border-top-color: #36c; border-radius: 50% }
  #clock { margin-left: auto }
  main { position: absolute; inset: 48px 380px 0 0; padding: 0 24px; overflow: auto }
  aside { position: absolute; top: 64px; right: 20px; width: 340px }
  textarea { width: 330px; height: 110px; font: inherit }
  #log { color: #b00; font-size: 13px; height: 160px }
  canvas { position: absolute; right: 20px; bottom: 16px }
</style>
<header><b>Reports</b><div id="spinner"></div><span id="clock"></span></header>
<main></main>
<aside><textarea spellcheck="false" autofocus></textarea><label><input type="checkbox"> Notify me</label><div id="log"></div></aside>
<canvas width="320" height="180"></canvas>
<script>
  const pen = document.querySelector('canvas').getContext('2d');
  function show(ms) {
    clock.textContent = new Date(36e6 + ms).toISOString().slice(11, 19);
    spinner.style.rotate = ms * 0.31 + 'deg';
    // Scenes of 45 s: a panning shot, in which every pixel moves, then one object on a still background.
    const scene = Math.floor(ms / 45000);
    const pan = scene % 2 ? 0 : ms / 20;
    for (let x = 0; x < 320; x += 4) {
      pen.fillStyle = 'hsl(' + (scene * 70 + (x + pan) / 3) + ' 45% 40%)';
      pen.fillRect(x, 0, 4, 180);
    }
    pen.fillStyle = '#fff';
    pen.beginPath();
    pen.arc(160 + 125 * Math.sin(ms / 900), 90 + 60 * Math.cos(ms / 1300), 22, 0, 7);
    pen.fill();
  }
</script>`;

/** Reading, with a change of a random kind every few seconds. */
export function scriptUse(random: Random, durationMs: number): Script {
  const steps: { atMs: number; run(page: Page): Promise<unknown> }[] = [];
  const mouse = { x: 500, y: 400 };
  const phrase = (words: number) => Array.from({ length: words }, () => random.pick(WORDS)).join(' ');
  const inPage = (atMs: number, code: string) => steps.push({ atMs, run: (page) => page.evaluate(code) });
  const main = "document.querySelector('main')";

  /** Each schedules its steps from `atMs`, and gives the time of the last. */
  const kinds = {
    navigation(atMs: number) {
      const article = Array.from({ length: 150 }, () => `<p>${phrase(random.int(15, 70))}</p>`).join('');
      const clear = `log.textContent = document.querySelector('textarea').value = ''`;
      inPage(atMs, `${main}.innerHTML = ''; ${clear}`);
      const loadedMs = atMs + random.int(0, 200);
      inPage(loadedMs, `${main}.innerHTML = '<h1>${phrase(4)}</h1>${article}'; ${main}.scrollTop = 0`);
      return loadedMs;
    },
    scrolling(atMs: number) {
      const notches = random.int(2, 30);
      for (let notch = 0; notch < notches; notch++) {
        inPage(atMs + notch * 120, `${main}.scrollTop = (${main}.scrollTop + 40) % 6000`);
      }
      return atMs + (notches - 1) * 120;
    },
    typing(atMs: number) {
      let keyMs = atMs;
      inPage(atMs, "document.querySelector('textarea').focus()");
      for (const key of `${phrase(random.int(2, 9))} `) {
        keyMs += random.int(80, key === ' ' ? 450 : 240);
        steps.push({ atMs: keyMs, run: (page) => page.keyboard.type(key) });
      }
      return keyMs;
    },
    error_line(atMs: number) {
      const line = `<div>Error: ${phrase(random.int(1, 5))}</div>`;
      inPage(atMs, `if (log.children.length > 6) log.textContent = ''; log.innerHTML += '${line}'`);
      return atMs;
    },
    checkbox(atMs: number) {
      const run = async (page: Page) => {
        const box = await page.locator('input').boundingBox();
        if (box) Object.assign(mouse, { x: box.x + 6, y: box.y + 6 });
        await page.mouse.click(mouse.x, mouse.y);
      };
      steps.push({ atMs, run });
      return atMs;
    },
  };

  kinds.navigation(-1000);
  const changes: ScriptedChange[] = [];
  const names = Object.keys(kinds) as (keyof typeof kinds)[];
  for (let startMs = random.int(6000, 16_000); startMs < durationMs - 20_000; ) {
    const kind = random.pick(names);
    const endMs = kinds[kind](startMs);
    changes.push({ kind, startMs, endMs });
    startMs = endMs + random.int(4000, 16_000);
  }
  return {
    changes,
    mouse,
    async advance(page, nowMs) {
      while (steps[0] && steps[0].atMs <= nowMs) await steps.shift()?.run(page);
      await page.evaluate(`show(${nowMs})`);
    },
  };
}
