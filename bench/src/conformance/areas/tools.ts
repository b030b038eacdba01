import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { modeList } from '@screen-companion/config';
import type { Search, ToolDeclaration } from '@screen-companion/core';
import { testMode } from '@screen-companion/core/testing';
import { openStore } from '@screen-companion/privacy/node';
import { parse } from 'yaml';
import type { Area, Fields } from '../area.ts';
import { expectEqual, expectFields } from '../expect.ts';
import { hostRig, type ToolCall } from '../host.ts';

const NOTES_AT_MS = Date.parse('2026-06-03T09:15:42Z');

interface Call extends ToolCall {
  before?: ToolCall[];
  selection?: string | null;
  capture_error?: string;
  search?: { summary: string; url: string } | { error: string } | null;
}

function parametersOf({ name, parameters }: ToolDeclaration) {
  const { properties, required = [] } = parameters as {
    properties: Record<string, Fields>;
    required?: string[];
  };
  // Our vision_query also takes a region, to read small text at full resolution.
  const added = name === 'vision_query' ? ['region'] : [];
  const optional = Object.keys(properties).filter((each) => ![...required, ...added].includes(each));
  return { required, optional, mode: properties.mode?.enum };
}

async function declared(names: string[]): Promise<Fields> {
  const { companion, model } = hostRig();
  await companion.ask('What can you do?');
  await companion.close();
  const tools = model.requests[0]?.tools.filter(({ name }) => names.includes(name)) ?? [];
  return Object.fromEntries(tools.map((tool) => [tool.name, parametersOf(tool)]));
}

async function called({ before = [], tool, args, selection, capture_error, search }: Call, home: string) {
  const lookUp: Search['lookUp'] = async () => {
    if (search && 'error' in search) throw new Error(search.error);
    return search ? { summary: search.summary, sources: [{ title: 'A page', url: search.url }] } : undefined;
  };
  const { companion, screens } = hostRig({
    startMs: NOTES_AT_MS,
    store: openStore(home),
    search: { lookUp },
    // Our notes also name the front window, which these cases do not have.
    settings: { includeAppContext: false },
  });
  screens.selected = selection ?? undefined;
  if (capture_error) screens.capture = () => Promise.reject(new Error(capture_error));
  for (const earlier of before) await companion.callTool(earlier.tool, earlier.args);
  const { output, picture } = await companion.callTool(tool, args);
  await companion.close();

  // Hints for the model: a frame comes with its text, and a reference with all of its sources.
  const { screen_text: _text, sources: _sources, ...result } = output;
  const folder = join(home, 'notes');
  const names = result.path ? await readdir(folder) : [];
  const notes = await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
  const file = result.path ? await readFile(join(home, String(result.path)), 'utf8') : '';
  return {
    result,
    frames: picture ? 1 : 0,
    file,
    files: notes.length,
    stored_title: parse(file.split('---\n')[1] ?? '')?.title,
    contents: notes.map((note) => note.trim().split('\n').at(-1)).sort(),
  };
}

async function expectSwitchByNameOrAlias(): Promise<void> {
  const activation = { voice_phrases: [], button_label: 'Read', cli_alias: 'read' };
  const { companion } = hostRig({
    modes: modeList([testMode('debugging'), testMode('reading', { activation })]),
  });
  const switched = async (mode: string) => (await companion.callTool('switch_mode', { mode })).output.mode;
  expectEqual([await switched('debugging'), await switched('read')], ['debugging', 'reading'], 'switched');
  await companion.close();
}

/** The tools' parameters as a model is told them, and what a call gives and writes. */
export const tools: Area<Call | { tools: string[] }, Fields & { result?: Fields }> = {
  async check(input, expected, { home }) {
    if ('tools' in input) return expectEqual(await declared(input.tools), expected);
    // Our message has the cause inside a sentence for the user.
    const cause = expected.result?.error;
    const error = typeof cause === 'string' && { result: { ...expected.result, error: new RegExp(cause) } };
    // Each file that we store states its format version.
    const file = typeof expected.file === 'string' && {
      file: expected.file.replace('\n---', '\nversion: 1\n---'),
    };
    return expectFields(await called(input, home), { ...expected, ...error, ...file });
  },
  ours: {
    'switch-mode-is-the-hosts': () =>
      expectSwitchByNameOrAlias().then(() => ({ switch_mode: { required: ['mode'], optional: [] } })),
    'note-title-with-quotes-and-path': ({ result }) => ({
      result,
      stored_title: result?.title,
      contents: ['Revoked.'],
    }),
    'note-without-ascii': () => ({
      result: { status: 'saved', title: '設定は右上', slug: '<text>', path: /^notes\/[^/\\]+\.md$/ },
      stored_title: '設定は右上',
      contents: ['設定は右上'],
    }),
    'two-notes-in-a-minute': () => ({ files: 2, contents: ['It is 8080.', 'Staging is 9090.'] }),
  },
};
