import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const MACOS_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Brave Browser'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const LINUX_PROGRAMS = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
  'brave-browser',
];
/** A browser that ends with an error this soon never showed the page. */
const START_MS = 5000;

/** A Chromium-family browser: only those can show a page as a window of its own. */
function findAppBrowser(): string | undefined {
  const { PATH = '', PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32, LOCALAPPDATA } = process.env;
  const among = (folders: (string | undefined)[], programs: string[]) =>
    programs
      .flatMap((program) => folders.flatMap((folder) => (folder ? join(folder, program) : [])))
      .find(existsSync);
  if (process.platform === 'win32')
    return among([PROGRAMFILES, programFiles32, LOCALAPPDATA], WINDOWS_PROGRAMS);
  if (process.platform !== 'darwin') return among(PATH.split(delimiter), LINUX_PROGRAMS);
  const programs = MACOS_APPS.map((name) => `${name}.app/Contents/MacOS/${name}`);
  return among(['/Applications', join(homedir(), 'Applications')], programs);
}

/** Shows a page in its own window, or else in the default browser. It does not wait for the page to load. */
export function openWindow(url: string): void {
  // Whoever waits for the page learns that no browser came.
  const inDefaultBrowser = () => void import('open').then(({ default: open }) => open(url)).catch(() => {});
  const program = findAppBrowser();
  if (!program) {
    inDefaultBrowser();
    return;
  }
  const startedAtMs = performance.now();
  // Detached, because this may become the browser that the user goes on working in.
  spawn(program, [`--app=${url}`, '--no-first-run', '--no-default-browser-check'], {
    detached: true,
    stdio: 'ignore',
  })
    .on('error', inDefaultBrowser)
    .on('exit', (code) => code && performance.now() - startedAtMs < START_MS && inDefaultBrowser())
    .unref();
}
