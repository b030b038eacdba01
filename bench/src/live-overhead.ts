import { setTimeout as sleep } from 'node:timers/promises';
import { createCompanion, imageScreens, type Screens } from '@screen-companion/core';
import { scriptedMicrophone, speechFor } from '@screen-companion/core/testing';
import { launchChromium } from '@screen-companion/e2e/browser';
import { shapes } from '@screen-companion/finder/shapes';
import { geminiEngine } from '@screen-companion/gemini';
import { startGeminiServer } from '@screen-companion/gemini/testing';
import { createOnDevice, decodeImage, imageCodec, type OnDevice } from '@screen-companion/on-device';
import { type Bitmap, centerOf, convertPoint, NORMALIZED_BOX } from '@screen-companion/pointing';
import { type PageKind, renderPage } from './pages.ts';
import { compare, quantile, type Row, rounded, worse } from './row.ts';

const SERVER_MS = 900;
const TURNS = 9;
const MOVED_TURNS = 3;
const CHUNK_MS = 40;
const QUESTION_MS = 1000;

/** Made ahead, so that the server spends no time on it between its clock and ours. */
const FIRST_SOUND = { samples: new Float32Array(4800).fill(0.1), sampleRate: 24_000 };

async function measure(pixels: Bitmap, { reader, voiceDetector }: OnDevice): Promise<Row> {
  const at = { asked: 0, answered: 0, sound: 0, called: 0, pointed: 0 };
  const mouse = { x: 900, y: 500 };
  const still = imageScreens(pixels);
  const screens: Screens = {
    capture: async (options) =>
      (await still.capture(options)).map((one) => ({ ...one, mouse: { ...mouse } })),
  };
  const server = await startGeminiServer({ records: false });
  const microphone = scriptedMicrophone();
  const companion = createCompanion({
    engine: geminiEngine(server),
    screens,
    reader,
    codec: imageCodec,
    shapes,
    microphone,
    // The real detector does its work, but the question is a tone, which it would rightly take for noise.
    voiceDetector: {
      start() {
        const judge = voiceDetector.start();
        return (samples) => judge(samples).then(() => true);
      },
    },
    speaker: {
      async play() {
        at.sound ||= performance.now();
      },
      stop() {},
    },
  });
  companion.on(({ type }) => {
    if (type === 'point') at.pointed ||= performance.now();
  });
  companion.approve(companion.unapproved());
  companion.start({ consent: true });

  async function turn(moveMouse: boolean) {
    at.sound = at.pointed = 0;
    const result = companion.listen();
    for (let spokenMs = 0; spokenMs < QUESTION_MS; spokenMs += CHUNK_MS) {
      await sleep(CHUNK_MS);
      microphone.feed(speechFor(CHUNK_MS));
    }
    if (moveMouse) mouse.x += 50;
    const released = performance.now();
    companion.release();
    await result;
    if (!at.sound || !at.pointed) throw new Error('A Live turn gave no sound or no pointer.');
    const serverMs = at.answered - at.asked;
    return { serverMs, ourMs: at.sound - released - serverMs, pointMs: at.pointed - at.called };
  }

  try {
    const [frame] = (await companion.look()).frames;
    const controls = frame?.elements.filter(({ text }) => text.length > 3) ?? [];
    let asked = 0;
    server.options.reply = async (_, model) => {
      at.asked = performance.now();
      await model.wait(SERVER_MS);
      at.answered = performance.now();
      model.say('It is here.', FIRST_SOUND);
      await model.wait(CHUNK_MS);
      const control = controls[asked++ % controls.length];
      const estimate = control && frame && convertPoint(centerOf(control.box), frame.screen, NORMALIZED_BOX);
      at.called = performance.now();
      await model.call('point_at', { label: control?.text, ...estimate });
    };
    const turns = [];
    for (let count = 0; count < TURNS + MOVED_TURNS; count++) turns.push(await turn(count >= TURNS));
    const moved = turns.splice(TURNS).map(({ ourMs }) => ourMs);
    const pointMs = turns.map((each) => each.pointMs);
    return {
      ...compare(
        'live-overhead',
        'ms',
        turns.map(({ ourMs }) => ourMs),
        turns.map(({ serverMs }) => serverMs),
      ),
      point_ms: rounded(quantile(pointMs, 0.5)),
      point_ms_p95: rounded(quantile(pointMs, 0.95)),
      mouse_moved_ms: rounded(quantile(moved, 0.5)),
    };
  } finally {
    await companion.close();
    await server.close();
  }
}

/**
 * Our own share of the time from key release to first sound, on a 1080p screen that is already read. The system's
 * capture and sound devices are left out. `point_ms` runs from a `point_at` call to the `point` event, and
 * `mouse_moved_ms` is `ours` when the frame must be encoded again at release.
 */
export async function liveOverheadRow(seed = 1): Promise<Row> {
  const browser = await launchChromium();
  const pixelsOf = async (kind: PageKind) =>
    decodeImage((await renderPage(browser, { kind, seed })).png, 'the page');
  const pages = await Promise.all([pixelsOf('sparse'), pixelsOf('dense')]).finally(() => browser.close());
  const onDevice = createOnDevice();
  try {
    const [sparse, dense] = [await measure(pages[0], onDevice), await measure(pages[1], onDevice)];
    const slower = (detail: string) => [detail, Math.max(Number(sparse[detail]), Number(dense[detail]))];
    return {
      ...worse(sparse, dense),
      ...Object.fromEntries(['point_ms', 'point_ms_p95', 'mouse_moved_ms'].map(slower)),
    };
  } finally {
    await onDevice.close();
  }
}
