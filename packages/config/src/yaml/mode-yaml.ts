import { Document } from 'yaml';
import { checkMode, type Mode } from '../mode.ts';
import { openYaml, writeYaml } from './document.ts';

const EMPTY = {
  path: [],
  text: 'is empty: start from the file that `screen-companion modes --new NAME` writes',
};

/** Reads a mode file's text. Throws `invalid_mode`: one line with `file`, and each fault's line, field and fix. */
export function parseModeYaml(text: string, file: string): Mode {
  return openYaml(text, file, 'invalid_mode').read((data) =>
    data === null ? { faults: [EMPTY] } : checkMode(data),
  );
}

/** The text of a file that {@link parseModeYaml} reads back as this mode. */
export function modeToYaml({ activation, steps, ...mode }: Mode): string {
  const data = {
    name: mode.name,
    activation: {
      voice_phrases: activation.voicePhrases,
      button_label: activation.buttonLabel,
      cli_alias: activation.cliAlias,
    },
    vision_mode: mode.visionMode,
    vision_cadence_ms: mode.visionCadenceMs,
    proactive: mode.proactive,
    system_prompt_overlay: mode.systemPromptOverlay,
    tools_allow: mode.toolsAllow,
    goal_template: mode.goalTemplate,
    steps: steps.length
      ? steps.map(({ say, pointAt, doneWhen }) => ({ say, point_at: pointAt, done_when: doneWhen }))
      : undefined,
  };
  return writeYaml(new Document(data, { aliasDuplicateObjects: false }));
}
