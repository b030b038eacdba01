import { randomInt } from 'node:crypto';
import { parseMode } from '@screen-companion/config';
import type { Companion, Screens } from '@screen-companion/core';
import { failure } from '@screen-companion/errors';
import type { EngineChoice } from '../engines.ts';
import { type OpenedCompanion, openCompanion } from '../open-companion.ts';
import { attempt, type Check } from './check.ts';
import { plainPicture, SAMPLE_SCREEN, spoken } from './samples.ts';

const COLOURS = Object.entries({
  red: [220, 30, 30],
  green: [30, 170, 60],
  blue: [30, 70, 220],
  yellow: [250, 220, 20],
});
const WORDS = ['walnut', 'lantern', 'harbor', 'violin', 'meadow', 'pepper'];
const REPORT = 'If it fails again, report it with this output.';

const pick = <T>(choices: readonly T[]) => choices[randomInt(choices.length)] as T;

function expectWord(reply: string, word: string, meaning: string): string {
  if (reply.toLowerCase().includes(word)) return `It named ${meaning}.`;
  throw failure('check_failed', `It did not name ${meaning}, "${word}". It said: "${reply}"`, REPORT);
}

async function checkToolCall(companion: Companion): Promise<string> {
  let called = false;
  const stop = companion.on((event) => {
    called ||= event.type === 'tool' && event.name === 'point_at';
  });
  await companion.ask('Call the point_at tool on the code word.').finally(stop);
  if (called) return 'It called point_at.';
  throw failure(
    'check_failed',
    'It did not call point_at.',
    'A model with no tool calling can still point, but takes no other action.',
  );
}

async function checkModeChange(companion: Companion, word: string): Promise<string> {
  const mode = parseMode({
    name: 'doctor',
    activation: { voice_phrases: ['start the doctor mode'], button_label: 'Doctor', cli_alias: 'doctor' },
    vision_mode: 'pull',
    system_prompt_overlay: `The word of this mode is ${word}.`,
    tools_allow: [],
  });
  await companion.activate(mode, { quiet: true });
  return expectWord(
    (await companion.ask('What is the word of this mode?')).responseText,
    word,
    "the new mode's word",
  );
}

/**
 * Talks to the configured provider about a generated screen, whose colour is only in its pixels and whose code word
 * is only in its text. Nothing of the user's is sent, and no transcript is kept.
 */
export async function checkProvider(
  choice: EngineChoice,
  consent: (opened: OpenedCompanion) => Promise<void>,
): Promise<Check[]> {
  const [colour, rgb] = pick(COLOURS);
  const word = pick(WORDS);
  const node = {
    text: `Code word: ${word}`,
    role: 'button',
    box: { x: 220, y: 160, width: 200, height: 40 },
  } as const;
  const capture = {
    screen: SAMPLE_SCREEN,
    pixels: plainPicture(rgb),
    tree: async () => [node],
    treeIsComplete: true,
  };
  const screens: Screens = { capture: async () => [capture] };
  const opened = await openCompanion({
    ...choice,
    speech: 'none',
    overrides: { captureScreen: true },
    ports: { screens, store: undefined, modes: undefined },
  });
  const { companion, engineName, onDevice } = opened;
  try {
    if (engineName === 'on-device') {
      return [
        {
          part: 'provider',
          ok: false,
          detail: 'None is set up.',
          fix: 'Set GEMINI_API_KEY, or pass --engine.',
        },
      ];
    }
    await consent(opened);
    companion.start({ consent: true });
    let reply = '';
    const turn = await attempt('spoken turn', async () => {
      const result = await companion.ask(
        await spoken(onDevice.voice, 'What color is my screen, and what is the code word on it?'),
      );
      reply = result.responseText;
      return `${engineName} heard "${result.transcript}" and answered in ${result.timingsMs.firstText ?? result.timingsMs.total} ms.`;
    });
    if (!turn.ok) return [turn];
    return [
      turn,
      await attempt('frame', () => expectWord(reply, colour, "the picture's colour")),
      await attempt('screen text', () => expectWord(reply, word, "the word in the screen's text")),
      await attempt('tool call', () => checkToolCall(companion)),
      await attempt('change of mode', () =>
        checkModeChange(companion, pick(WORDS.filter((other) => other !== word))),
      ),
    ];
  } finally {
    await opened.close();
  }
}
