import { setTimeout as sleep } from 'node:timers/promises';
import { openAiCompatibleModel } from '@screen-companion/ai-sdk';
import { startChatServer } from '@screen-companion/ai-sdk/testing';
import {
  type ChatModel,
  cascadeEngine,
  createCompanion,
  describeView,
  finderModel,
  HEARING_RATE,
  imageScreens,
} from '@screen-companion/core';
import { scriptedMicrophone } from '@screen-companion/core/testing';
import { launchChromium } from '@screen-companion/e2e/browser';
import { shapes } from '@screen-companion/finder/shapes';
import { createOnDevice, decodeImage, imageCodec, type OnDevice } from '@screen-companion/on-device';
import type { Bitmap } from '@screen-companion/pointing';
import { createBlockList, createRedactor } from '@screen-companion/privacy';
import { createSight } from '@screen-companion/vision';
import { controlToAskFor } from './ask-for.ts';
import { type PageKind, renderPage } from './pages.ts';
import { compare, type Row, worse } from './row.ts';
import { spokenQuestion } from './spoken-question.ts';

const ROUNDS = 5;
const QUESTION_MS = 2500;
const CHUNK_SAMPLES = 512;
const SETTLE_MS = 300;
/** 80 words, which the server sends as 80 tokens. */
const REPLY =
  'That control is near the top of the window. Click it once and wait for the page to load. You will then see a list of choices, and the one you want is usually the first. If it is greyed out, you may need to save your work before going on. After that, check the message at the bottom of the window, and tell me what it says so that I can take you through the rest of these steps.';

interface Scene {
  pixels: Bitmap;
  question: Float32Array;
}

/** Milliseconds from key release. */
type Delays = { sound?: number; pointer?: number };

/** The question is spoken in real time, and the screen has never been seen. */
async function ourTurn(model: ChatModel, parts: OnDevice, { pixels, question }: Scene): Promise<Delays> {
  const delays: Delays = {};
  let releasedAt = 0;
  const microphone = scriptedMicrophone();
  const speaker = {
    async play() {
      delays.sound ??= performance.now() - releasedAt;
    },
    stop() {},
  };
  const companion = createCompanion({
    ...parts,
    engine: cascadeEngine({ ...parts, model }),
    screens: imageScreens(pixels),
    codec: imageCodec,
    shapes,
    microphone,
    speaker,
  });
  companion.on(({ type }) => {
    if (type === 'point') delays.pointer ??= performance.now() - releasedAt;
  });
  companion.approve(companion.unapproved());
  companion.start({ consent: true });
  const result = companion.listen();
  const pressedAt = performance.now();
  for (let at = 0; at < question.length; at += CHUNK_SAMPLES) {
    await sleep(pressedAt + ((at + CHUNK_SAMPLES) / HEARING_RATE) * 1000 - performance.now());
    microphone.feed(question.slice(at, at + CHUNK_SAMPLES));
  }
  releasedAt = performance.now();
  companion.release();
  await result.finally(companion.close);
  return delays;
}

/** The same parts, one after another from release: transcribe, see, the whole reply, all of its speech. */
async function serialTurn(
  model: ChatModel,
  { transcriber, reader, voice }: OnDevice,
  { pixels, question }: Scene,
): Promise<number> {
  const signal = AbortSignal.timeout(120_000);
  const redactor = createRedactor({});
  const releasedAt = performance.now();
  const words = redactor.redact(await transcriber.transcribe(question, signal));
  const captures = await imageScreens(pixels).capture({ pixels: true, signal });
  const sight = createSight({ reader, codec: imageCodec, redactor, blockList: createBlockList({}) });
  const view = { frames: await Promise.all(captures.map((capture) => sight.read(capture, signal).whole)) };
  const image = model.destination && (await view.frames[0]?.image());
  const messages = image
    ? [{ role: 'user' as const, content: [image, describeView(view, { maxChars: 12_000 }), words] }]
    : [];
  let reply = '';
  for await (const part of model.stream({
    instructions: 'Answer.',
    messages,
    tools: [],
    question: words,
    spoken: true,
    view,
    signal,
  })) {
    if (part.type === 'text') reply += part.text;
  }
  await voice.synthesize(redactor.redact(reply), signal);
  return performance.now() - releasedAt;
}

async function scenesOf(kind: PageKind, seed: number, parts: OnDevice): Promise<Scene[]> {
  const browser = await launchChromium();
  const scenes: Scene[] = [];
  try {
    for (let round = 0; round <= ROUNDS; round++) {
      const { png, words } = await renderPage(browser, { kind, seed: seed + round });
      const question = await spokenQuestion(
        parts.voice,
        `Can you show me the ${controlToAskFor(words)} button?`,
        QUESTION_MS,
      );
      scenes.push({ pixels: await decodeImage(png, 'the page'), question });
    }
    return scenes;
  } finally {
    await browser.close();
  }
}

/** Ours and serial take turns on each scene. The first scene only loads the models. */
async function rowOf(
  name: string,
  delay: keyof Delays,
  model: ChatModel,
  parts: OnDevice,
  scenes: Scene[],
): Promise<Row> {
  const [ours, serial]: [number[], number[]] = [[], []];
  for (const [round, scene] of scenes.entries()) {
    const ourMs = (await ourTurn(model, parts, scene))[delay];
    await sleep(SETTLE_MS);
    const serialMs = await serialTurn(model, parts, scene);
    await sleep(SETTLE_MS);
    if (round === 0 || ourMs === undefined) continue;
    ours.push(ourMs);
    serial.push(serialMs);
  }
  if (ours.length === 0) throw new Error(`No turn of ${name} gave a ${delay}.`);
  return { ...compare(name, 'ms', ours, serial), turns: ours.length };
}

/** Key release to first sound with a loopback model, and to the pointer on the device, each beside the serial order. */
export async function turnLatencyRows(seed: number): Promise<Row[]> {
  const parts = createOnDevice();
  const server = await startChatServer(() => ({ text: REPLY, firstTokenMs: 400, tokensPerSecond: 60 }));
  try {
    const [sparse, dense] = [await scenesOf('sparse', seed, parts), await scenesOf('dense', seed, parts)];
    const onBoth = async (name: string, delay: keyof Delays, model: ChatModel) =>
      worse(await rowOf(name, delay, model, parts, sparse), await rowOf(name, delay, model, parts, dense));
    return [
      await onBoth(
        'cascade-first-sound',
        'sound',
        openAiCompatibleModel({ model: 'loopback', baseUrl: server.baseUrl }),
      ),
      await onBoth('on-device-pointer', 'pointer', finderModel({ shapes })),
    ];
  } finally {
    await Promise.all([parts.close(), server.close()]);
  }
}
