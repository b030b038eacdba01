import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { badInput, type CompanionError, codeOf } from '@screen-companion/errors';
import type { Mode } from '../mode.ts';
import { oneLine } from '../printable.ts';
import { modeToYaml, parseModeYaml } from '../yaml/mode-yaml.ts';
import { PRIVATE_FOLDER, unwritable } from './text-file.ts';

/** A name that is a file name on every system, even at four bytes a letter. */
const FILE_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[\p{L}\p{N}][\p{L}\p{M}\p{N} _-]{0,59}$/iu;

function starter(name: string): string {
  const spoken = name.replace(/[-_]/g, ' ');
  return `# Edits apply the next time that the mode starts. Check them with:
#   screen-companion modes --config "${name}"

name: "${name}"

activation:
  voice_phrases:
    - "start ${spoken}"
  button_label: "${spoken}"
  cli_alias: "${name}"

vision_mode: pull # pull looks when you ask; push keeps looking, and needs the next line
# vision_cadence_ms: 1000
# proactive: true # speak when the screen changes, without being asked

# Tell the model what the user is doing, what they will ask, and what to avoid.
system_prompt_overlay: |
  Answer in a sentence or two, and point at what you are talking about.

# There are also look_up_reference, save_screenshot and record_session.
tools_allow:
  - vision_query
  - take_note

# With a template, the user is asked for a goal.
# goal_template: "Working on: {goal}"

# Steps are spoken and pointed at in turn, and need no model.
# steps:
#   - say: Open the settings.
#     point_at: Settings
#     done_when: { visible: Account }
`;
}

/** The error for a name that this file already has. */
export function modeExists(file: string): CompanionError {
  return badInput(
    'mode_exists',
    oneLine(`That mode already exists, in ${file}.`),
    'Edit it, or choose another name.',
  );
}

/** Writes a file that is sure to load, never over another, and gives its path. */
export async function writeNewMode(options: {
  folder: string;
  name: string;
  mode: Mode | undefined;
  shippedFolder: string;
}): Promise<string> {
  const { folder, name, mode, shippedFolder } = options;
  if (!FILE_NAME.test(name)) {
    throw badInput(
      'invalid_mode_name',
      'That cannot be the name of a mode file.',
      'Use up to 60 letters, digits, spaces and hyphens, such as tax-form.',
    );
  }
  const file = join(folder, `${name}.yaml`);
  const schema = pathToFileURL(join(shippedFolder, 'mode.schema.json'));
  const text = `# yaml-language-server: $schema=${schema}\n${mode ? modeToYaml({ ...mode, name }) : starter(name)}`;
  parseModeYaml(text, file);
  try {
    await mkdir(folder, PRIVATE_FOLDER);
    await writeFile(file, text, { flag: 'wx' });
  } catch (thrown) {
    throw codeOf(thrown) === 'EEXIST' ? modeExists(file) : unwritable(file, thrown);
  }
  return file;
}
