import { oneLine } from '@screen-companion/config';
import { type Check, checkInstallation, checkProvider } from '@screen-companion/node';
import type { SessionFlags } from '../flags.ts';
import { obtainConsent } from '../terminal/obtain-consent.ts';
import { colors, printJson } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';

function printCheck({ part, ok, optional, detail, fix }: Check): void {
  const mark = ok ? colors.green('ok  ') : optional ? colors.yellow('n/a ') : colors.red('FAIL');
  process.stdout.write(
    `${mark}  ${colors.bold(oneLine(part))}: ${oneLine(`${detail} ${ok ? '' : (fix ?? '')}`)}\n`,
  );
}

/** `screen-companion doctor`. Its report holds no key and nothing from the user's screen. */
export async function doctor({
  json,
  live,
  yes,
  engine,
  model,
  baseUrl,
}: SessionFlags & { live?: boolean }): Promise<void> {
  const choice = { engine, model, baseUrl };
  const provider = live ? await checkProvider(choice, (opened) => obtainConsent(opened, yes)) : [];
  const checks = [...(await withProgress('Trying each part…', checkInstallation(choice))), ...provider];
  if (json) printJson({ checks });
  else checks.forEach(printCheck);
  if (checks.some(({ ok, optional }) => !ok && !optional)) process.exitCode = 1;
}
