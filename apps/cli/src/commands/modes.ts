import { activationCard, activationPayload } from '@screen-companion/config';
import { openModes, workspaceFolder } from '@screen-companion/config/node';
import { badInput } from '@screen-companion/errors';
import type { JsonFlag } from '../flags.ts';
import { print, printJson, printTable } from '../terminal/output.ts';

/** `screen-companion modes` */
export async function modes(
  flags: JsonFlag & { list?: boolean; config?: string; goal?: string; new?: string },
): Promise<void> {
  const { json, config, goal } = flags;
  if ([flags.list, config, flags.new].filter((given) => given !== undefined).length > 1) {
    throw badInput('bad_usage', '--list, --config and --new do different things.', 'Give one of them.');
  }
  const folders = openModes(workspaceFolder());
  if (flags.new !== undefined) {
    const file = await folders.create(flags.new);
    return json ? printJson({ file }) : print(file);
  }
  if (config !== undefined) {
    const mode = await folders.load(config);
    return json
      ? printJson(activationPayload(mode, goal, mode.toolsAllow))
      : print(activationCard(mode, goal));
  }

  const { modes: good, broken } = await folders.scan();
  const entries = [
    ...good.map(({ file, mode: { name, activation } }) => ({
      data: {
        name,
        cli_alias: activation.cliAlias,
        button_label: activation.buttonLabel,
        voice_phrases: activation.voicePhrases,
        file,
      },
      row: [name, activation.voicePhrases[0] ? `say "${activation.voicePhrases[0]}"` : ''],
    })),
    ...broken.map(({ name, file, error }) => ({
      data: { name, file, error: error.message },
      row: [name, `broken: ${error.message}`],
    })),
  ].sort((a, b) => (a.data.name < b.data.name ? -1 : 1));
  if (json) printJson(entries.map(({ data }) => data));
  else printTable(entries.map(({ row }) => row));
}
