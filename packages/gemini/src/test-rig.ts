import { randomUUID } from 'node:crypto';
import type { Mode } from '@screen-companion/config';
import { type RigOptions, speechFor, startedRig } from '@screen-companion/core/testing';
import type { Store } from '@screen-companion/privacy';
import type { ImageCodec } from '@screen-companion/vision';
import { expect, onTestFinished, vi } from 'vitest';
import { type GeminiEngineOptions, geminiEngine, geminiLocator, geminiSearch } from './index.ts';
import { type GeminiServerOptions, type ReceivedImage, startGeminiServer } from './testing/index.ts';

const SIGNATURES = { 'image/jpeg': 'ffd8ffe0', 'image/png': '89504e47' };

/** A codec whose files start as real ones do, and then tell pictures apart: the size, and a sum of the pixels. */
const codec: ImageCodec = {
  async encode({ data }, { mediaType, size }) {
    let sum = 0;
    for (let at = 1; at < data.length; at += 4) sum = (sum * 31 + (data[at] ?? 0)) | 0;
    const body = Buffer.from(JSON.stringify({ ...size, sum }));
    return { ...size, mediaType, bytes: Buffer.concat([Buffer.from(SIGNATURES[mediaType], 'hex'), body]) };
  },
};

/** What the rig's codec wrote into a picture. */
export function pictureFacts(image?: ReceivedImage): { width: number; height: number; sum: number } {
  return JSON.parse(Buffer.from(image?.bytes ?? []).toString('utf8', 4));
}

/** A mode that takes a goal and allows only notes. */
export const DEBUG_MODE: Mode = {
  name: 'debug',
  activation: { voicePhrases: ['debug with me'], buttonLabel: 'Debug', cliAlias: 'debug' },
  visionMode: 'pull',
  systemPromptOverlay: 'Help to find the bug.',
  goalTemplate: 'Fix {goal}',
  toolsAllow: ['take_note'],
  proactive: false,
  steps: [],
};

/** Waits for what a socket will soon make true. */
export function until(condition: () => unknown): Promise<void> {
  return vi.waitFor(() => expect(condition()).toBeTruthy(), { interval: 2, timeout: 20_000 });
}

/** Lets a test jump over the engine's deadlines, while sockets and short timers still run. */
export function useSkippableTime(): void {
  vi.useFakeTimers({
    shouldAdvanceTime: true,
    advanceTimeDelta: 5,
    toFake: ['setTimeout', 'clearTimeout', 'Date'],
  });
  onTestFinished(() => void vi.useRealTimers());
}

/** The server's options, and what to change in the engine, in the companion and in the faults at the start. */
export interface LiveRigOptions extends GeminiServerOptions {
  engine?: Partial<GeminiEngineOptions>;
  companion?: RigOptions;
  faults?: Awaited<ReturnType<typeof startGeminiServer>>['faults'];
  /** Whether the test makes the engine break a rule of the server. */
  refusalsExpected?: boolean;
}

/** A real companion on the real SDK and a real socket. Its test fails if it breaks a rule or shows the key. */
export async function liveRig({
  engine,
  companion,
  faults,
  refusalsExpected,
  ...options
}: LiveRigOptions = {}) {
  const server = await startGeminiServer({ apiKey: `key${randomUUID()}`, ...options });
  Object.assign(server.faults, faults);
  const access = { apiKey: server.apiKey, baseUrl: server.baseUrl };
  const notes: string[] = [];
  const store: Store = {
    async append() {},
    async saveNote({ content }) {
      notes.push(content);
      return { title: content, slug: 'note', path: 'notes/note.md' };
    },
  };
  const rig = startedRig({
    engine: geminiEngine({ ...access, ...engine }),
    search: geminiSearch(access),
    locator: geminiLocator(access),
    modes: { list: async () => [DEBUG_MODE], find: async () => DEBUG_MODE },
    page: { lines: ['Settings', 'Save changes'], title: 'Preferences' },
    codec,
    store,
    ...companion,
  });
  onTestFinished(async () => {
    await rig.companion.close();
    await server.close();
    if (!refusalsExpected) expect(server.refusals).toEqual([]);
    expect(JSON.stringify(rig.events)).not.toContain(server.apiKey.slice(0, 12));
  });

  const sent = () => server.connections.flatMap(({ messages }) => messages);
  const activities = () => sent().filter(({ realtimeInput }) => realtimeInput?.activityStart).length;
  return {
    ...rig,
    server,
    notes,
    sent,
    ask: rig.companion.ask,
    warnings: () => rig.eventsOf('warning').map(({ code }) => code),
    /** Holds the key and speaks, until the server has the start of the speech. */
    async press(samples = speechFor(400)) {
      const before = activities();
      const result = rig.companion.listen();
      await until(() => rig.microphone.isOpen);
      rig.microphone.feed(samples);
      await until(() => activities() > before);
      return { result };
    },
  };
}
