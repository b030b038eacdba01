import { expect, it } from 'vitest';
import { importFault } from './layers.ts';

it.each([
  ['config', 'src/a.ts', '@screen-companion/session'],
  ['vision', 'src/a.ts', '@screen-companion/core'],
  ['gemini', 'src/a.ts', '@screen-companion/system'],
  ['core', 'src/a.ts', 'node:fs'],
  ['core', 'src/a.ts', 'path'],
  ['core', 'src/a.ts', '@screen-companion/config/yaml'],
  ['core', 'src/a.ts', '@screen-companion/privacy/node'],
  ['privacy', 'src/a.ts', './node/index.ts'],
  ['session', 'src/a.ts', '../../config/src/index.ts'],
])('refuses %s (%s) importing %s', (name, file, specifier) => {
  expect(importFault(name, file, specifier)).toBeDefined();
});

it.each([
  ['core', 'src/turn/a.ts', '@screen-companion/vision'],
  ['core', 'src/turn/a.ts', '../context.ts'],
  ['privacy', 'src/node/a.ts', 'node:fs'],
  ['cli', 'src/a.ts', '../package.json'],
])('lets %s (%s) import %s', (name, file, specifier) => {
  expect(importFault(name, file, specifier)).toBeUndefined();
});
