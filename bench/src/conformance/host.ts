import { copyFile, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defineTool } from '@screen-companion/core';
import { type RigOptions, startedRig } from '@screen-companion/core/testing';
import { parse, stringify } from 'yaml';
import * as z from 'zod/mini';
import type { Fields, Surroundings } from './area.ts';

/** These only draw on the user's own screen, so every mode of ours has them. Upstream has neither. */
export const ADDED_TOOLS = ['point_at', 'plan_steps'];

/** A call by a model. */
export interface ToolCall {
  tool: string;
  args: Fields;
}

/** A started companion with every tool of upstream's host, `work` included. */
export function hostRig(options: RigOptions = {}) {
  const openUrl = {
    name: 'open_url',
    description: 'Opens a page.',
    parameters: z.object({}),
    run: () => ({}),
  };
  return startedRig({
    tools: [defineTool(openUrl)],
    delegate: async () => 'Done.',
    search: { lookUp: async () => undefined },
    ...options,
  });
}

/** Puts upstream's modes and the fixture's in the workspace, and gives the overlay of each by its name. */
export async function installModes({
  fixtures,
  peerModes,
  home,
}: Surroundings): Promise<Map<unknown, string>> {
  const folder = join(home, 'configs');
  await mkdir(folder);
  await writeFile(join(folder, `${fixtures.mode.name}.yaml`), stringify(fixtures.mode));
  for (const file of (await readdir(peerModes)).filter((name) => name.endsWith('.yaml')))
    await copyFile(join(peerModes, file), join(folder, file));
  const texts = await Promise.all(
    (await readdir(folder)).map((file) => readFile(join(folder, file), 'utf8')),
  );
  return new Map(texts.map((text) => parse(text)).map((mode) => [mode.name, mode.system_prompt_overlay]));
}
