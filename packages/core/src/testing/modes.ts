import { type Mode, parseMode } from '@screen-companion/config';

/** A valid mode whose phrase is "start" and its name. `fields` are in snake_case, as in a file. */
export function testMode(name: string, fields: object = {}): Mode {
  return parseMode({
    name,
    activation: { voice_phrases: [`start ${name}`], button_label: name, cli_alias: name },
    vision_mode: 'pull',
    system_prompt_overlay: `Overlay of ${name}.`,
    tools_allow: [],
    ...fields,
  });
}
