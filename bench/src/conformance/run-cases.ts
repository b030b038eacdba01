import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { untilAborted } from '@screen-companion/core';
import { messageOf } from '@screen-companion/errors';
import type { Area, Fixtures, Surroundings } from './area.ts';
import { activation } from './areas/activation.ts';
import { card } from './areas/card.ts';
import { config } from './areas/config.ts';
import { events } from './areas/events.ts';
import { goal } from './areas/goal.ts';
import { handoff } from './areas/handoff.ts';
import { mapping } from './areas/mapping.ts';
import { modeFiles } from './areas/mode-files.ts';
import { clickyPointTags, pointTags } from './areas/point-tags.ts';
import { queue } from './areas/queue.ts';
import { rpc } from './areas/rpc.ts';
import { selection } from './areas/selection.ts';
import { session } from './areas/session.ts';
import { toolGate } from './areas/tool-gate.ts';
import { tools } from './areas/tools.ts';
import { transcript } from './areas/transcript.ts';
import { transitions } from './areas/transitions.ts';
import { turn } from './areas/turn.ts';

const AREAS = {
  transitions,
  session,
  config,
  rpc,
  events,
  point_tags: pointTags,
  point_tags_clicky: clickyPointTags,
  mapping,
  handoff,
  queue,
  turn,
  mode_files: modeFiles,
  goal,
  activation,
  card,
  tool_gate: toolGate,
  tools,
  selection,
  transcript,
} as Record<string, Area | undefined>;

/** The slowest case takes a few seconds. */
const CASE_LIMIT_MS = 60_000;

interface Case {
  /** Its area and its name, with a slash between. */
  id: string;
  input: unknown;
  expected: unknown;
  ours?: string;
}

async function runCase({ id, input, expected, ours }: Case, surroundings: Surroundings): Promise<void> {
  const [areaName = '', name = ''] = id.split('/');
  const area = AREAS[areaName];
  if (!area) throw new Error('Its area has no runner.');
  const instead = area.ours?.[name];
  if (ours && !instead) throw new Error(`Its "ours" line is not encoded: ${ours}`);
  if (instead && !ours) throw new Error('The runner overrides a case that has no "ours" line.');
  await area.check(input, instead ? await instead(expected) : expected, surroundings);
}

/** Runs every case of a file, each in a workspace of its own, and says what differed. */
export async function runCases(file: string, peerModes: string): Promise<{ id: string; problem?: string }[]> {
  const { fixtures, areas }: { fixtures: Fixtures; areas: Record<string, { cases: Case[] }> } = JSON.parse(
    await readFile(file, 'utf8'),
  );
  const results = [];
  for (const each of Object.values(areas).flatMap(({ cases }) => cases)) {
    const home = await mkdtemp(join(tmpdir(), 'conformance-'));
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(new Error('It did not finish.')), CASE_LIMIT_MS);
    const running = runCase(each, { fixtures, peerModes, home });
    const problem = await untilAborted(running, late.signal).then(() => undefined, messageOf);
    clearTimeout(timer);
    await rm(home, { recursive: true });
    results.push({ id: each.id, problem });
  }
  return results;
}
