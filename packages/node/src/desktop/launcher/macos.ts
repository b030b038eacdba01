import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { APP_NAME, type Entry, type Launch, type LaunchPlace, withHome } from './entry.ts';

const ID = 'local.screen-companion';
const PROGRAM = 'screen-companion';

type Value = string | true | readonly string[];

function element(value: Value): string {
  if (value === true) return '<true/>';
  if (typeof value !== 'string') return `<array>${value.map(element).join('')}</array>`;
  return `<string>${value.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</string>`;
}

function plist(fields: Record<string, Value>): string {
  const lines = Object.entries(fields).map(([key, value]) => `  <key>${key}</key>${element(value)}\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<plist version="1.0"><dict>\n${lines.join('')}</dict></plist>\n`;
}

const shellWord = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

async function writeBundle(path: string, launch: Launch): Promise<void> {
  const info = {
    CFBundleName: APP_NAME,
    CFBundleIdentifier: ID,
    CFBundleExecutable: PROGRAM,
    CFBundlePackageType: 'APPL',
    // With no Dock icon. macOS ends an app that opens the microphone without a reason on file.
    LSUIElement: true,
    NSMicrophoneUsageDescription: 'It listens to your question while you hold the hotkey.',
  } as const;
  // The script ends at once. If it stayed, opening the app again would run nothing, and so show no panel.
  const script = `#!/bin/sh\n${withHome(launch).map(shellWord).join(' ')} >/dev/null 2>&1 &\n`;
  await mkdir(join(path, 'Contents', 'MacOS'), { recursive: true });
  await writeFile(join(path, 'Contents', 'Info.plist'), plist(info));
  await writeFile(join(path, 'Contents', 'MacOS', PROGRAM), script, { mode: 0o755 });
}

/** An app bundle in the user's Applications folder, or a launch agent. */
export function macosEntry(place: LaunchPlace, userFolder: string): Entry {
  if (place === 'launcher') {
    const path = join(userFolder, 'Applications', `${APP_NAME}.app`);
    return { path, write: (launch) => writeBundle(path, launch) };
  }
  const path = join(userFolder, 'Library', 'LaunchAgents', `${ID}.plist`);
  const agent = {
    Label: ID,
    RunAtLoad: true,
    ProcessType: 'Interactive',
    LimitLoadToSessionType: 'Aqua',
  } as const;
  return {
    path,
    write: (launch) => writeFile(path, plist({ ...agent, ProgramArguments: withHome(launch) })),
  };
}
