import { expect, it } from 'vitest';
import { isUtterance, matchPhrase, walkthroughMode } from './index.ts';

const modes = Object.entries({
  setup: ['help me set this up', 'walk me through this', "I don't know what to click"],
  review: ['review this PR with me', 'walk me through this diff'],
  debug: ['pair debug', 'debug this with me', 'help me debug this'],
  read: ['read this with me', "let's read this paper"],
  lesson: ['start the lesson 1', 'révise avec moi', '一緒に読んで'],
}).map(([name, voicePhrases]) => ({
  ...walkthroughMode(name, []),
  activation: { voicePhrases, buttonLabel: name, cliAlias: name },
}));

it.each([
  ['um, help me set this up please', 'setup', undefined],
  ['Okay, so can you help me set this up for me?', 'setup', undefined],
  ['Help me, uh, set this up.', 'setup', undefined],
  ['I do not know what to click.', 'setup', undefined],
  ['Walk me threw this', 'setup', undefined],
  ['Walk me through this diff.', 'review', undefined],
  ['Review this P.R. with me', 'review', undefined],
  ['Pear de-bug', 'debug', undefined],
  ['Let’s read this paper', 'read', undefined],
  ["let's debug this with me", 'debug', undefined],
  ['Revise avec moi', 'lesson', undefined],
  ['一緒に読んで。', 'lesson', undefined],
  ['Help me set this up. I need a Discord bot token.', 'setup', 'I need a Discord bot token'],
  ['help me debug this the upload fails', 'debug', 'the upload fails'],
  ['debug this with me: $5 becomes $&', 'debug', '$5 becomes $&'],
  ['debug this with me, a crash on save', 'debug', 'a crash on save'],
  ["I don't know what to click to export it", 'setup', 'export it'],
])('hears a request for a mode in "%s"', (utterance, name, goal) => {
  const match = matchPhrase(utterance, modes);
  expect([match?.mode.name, match?.goal]).toEqual([name, goal]);
});

it.each([
  '',
  'What does "help me set this up" do?',
  "Don't read this with me",
  'Read this to me',
  'Walk me through this function',
  'Pair debug is what, exactly?',
  'Pair debugging',
  'start the lesson 2',
])('hears no request for a mode in "%s"', (utterance) => {
  expect(matchPhrase(utterance, modes)).toBeUndefined();
});

it('takes a command only as the whole utterance', () => {
  const isStop = (utterance: string) => isUtterance(utterance, ['stop', "I'm done", 'ok']);
  expect(['Stop.', 'OK, um, stop please', 'I am done, thank you', 'Okay'].map(isStop)).not.toContain(false);
  expect(['Stop the server', "don't stop", 'step', 'um', ''].map(isStop)).not.toContain(true);
});
