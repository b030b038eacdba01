import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const lockfile = readFileSync(new URL('../../pnpm-lock.yaml', import.meta.url), 'utf8');
const locked = lockfile.match(/(?<=^ {2}'?)[^\s']+@\d[^\s']*(?='?:$)/gm) ?? [];

// pnpm leaves out an optional package that its registry lacks, and says nothing.
test('every native package is locked for macOS and Windows as well as Linux', () => {
  // libvips is inside sharp's own package on Windows.
  const forLinux = locked.filter(
    (name) => /linux-(?:x64|64)(?:-gnu)?@/.test(name) && !name.includes('libvips'),
  );
  expect(forLinux).toContainEqual(expect.stringContaining('sharp'));
  for (const name of forLinux) {
    const [stem, version] = [name.slice(0, name.indexOf('linux-')), name.slice(name.lastIndexOf('@'))];
    const siblings = locked.filter((other) => other.startsWith(stem) && other.endsWith(version)).join(' ');
    for (const platform of [/darwin-arm64/, /darwin-x?64/, /win(?:32|dows)-x?64/])
      expect(siblings).toMatch(platform);
  }
});
