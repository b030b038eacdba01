import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { openWorkspace } from './index.ts';

let folder: string;
const handoffFile = () => join(folder, 'data', 'handoff.jsonl');
const event = (entity_id: string, more = {}) => ({
  provider: 'slack',
  account_id: 'a',
  event_kind: 'dm',
  entity_id,
  timestamp: '2027-01-01T00:00:00Z',
  ...more,
});

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'workspace '));
  return () => rmSync(folder, { recursive: true });
});

it('opens what version 1 stored', async () => {
  cpSync(new URL('../../fixtures/v1', import.meta.url), folder, { recursive: true });
  const { consents, handoff, settings, modes } = openWorkspace(folder);
  expect(consents.list()).toEqual(['screen', 'mcp editor']);
  expect(await handoff.list()).toMatchObject([
    { provider: 'slack', title: 'Release day', deepLink: 'https://example.com/t7' },
  ]);
  expect(await settings.read()).toMatchObject({ hotkey: 'alt+f9', blockedApps: ['Signal'] });
  expect((await modes.find('export')).steps).toEqual([
    { say: 'Open File.', pointAt: 'File', doneWhen: { visible: 'Export' } },
  ]);
});

it('stores a handoff redacted, for the owner only, and keeps two items with secret names apart', async () => {
  const { handoff } = openWorkspace(folder);
  const link = (password: string) => `https://me:${password}@example.com`;
  for (const password of ['swordfish1', 'swordfish2'])
    await handoff.ingest(
      event(link(password), { snippet: `DB_PASSWORD=${password}`, deep_link: link(password) }),
    );
  expect(await handoff.list()).toHaveLength(2);
  expect(readFileSync(handoffFile(), 'utf8')).not.toContain('swordfish');
  if (process.platform !== 'win32') expect(statSync(handoffFile()).mode & 0o777).toBe(0o600);
});

it('loses no handoff between two writers, and erases one that is deleted', async () => {
  const [one, two] = [openWorkspace(folder).handoff, openWorkspace(folder).handoff];
  const { id } = await one.ingest(event('unwanted'));
  await Promise.all([
    one.remove([id]),
    ...Array.from({ length: 10 }, (_, at) => (at % 2 ? one : two).ingest(event(`m${at}`))),
  ]);
  expect(await two.list()).toHaveLength(10);
  expect(readFileSync(handoffFile(), 'utf8')).not.toContain('unwanted');
});

it('keeps the handoff file from growing for ever', async () => {
  const { handoff } = openWorkspace(folder);
  await handoff.ingest(event('old'));
  writeFileSync(handoffFile(), readFileSync(handoffFile(), 'utf8').repeat(1000));
  await handoff.ingest(event('new'));
  expect(readFileSync(handoffFile(), 'utf8').trim().split('\n')).toHaveLength(2);
});

it('sees a consent withdrawn elsewhere at once, and trusts no damaged file', () => {
  const { consents } = openWorkspace(folder);
  consents.allow('screen');
  openWorkspace(folder).consents.revoke('screen');
  expect(consents.has('screen')).toBe(false);
  writeFileSync(join(folder, 'consents.json'), '{"allowed":["screen"');
  expect(() => consents.has('screen')).toThrow('consents.json');
});
