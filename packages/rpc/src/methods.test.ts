import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { modeList, parseSettings, walkthroughMode } from '@screen-companion/config';
import { type ChatModel, cascadeEngine, createCompanion, finderModel } from '@screen-companion/core';
import { createHandoffQueue } from '@screen-companion/handoff';
import { fakeCodec, fakeReader, fakeScreen } from '@screen-companion/vision/testing';
import { JSONRPCClient, JSONRPCServer, JSONRPCServerAndClient } from 'json-rpc-2.0';
import { expect, it, onTestFinished, vi } from 'vitest';
import { companionMethods, serveStreams } from './index.ts';

const START = { consent: true };
const EVENT = {
  provider: 'slack',
  account_id: 'work',
  event_kind: 'dm',
  entity_id: '1',
  timestamp: '2026-01-05',
};
const screen = fakeScreen({
  lines: [{ text: 'Open Slack', box: { x: 100, y: 200, width: 100, height: 20 } }],
});
const modes = modeList([{ ...walkthroughMode('tax-form', []), goalTemplate: 'Filing: {goal}' }]);

/** A real companion, and a client from another library. */
function connect(model: ChatModel = finderModel({})) {
  const queue = createHandoffQueue();
  const stored = {};
  const companion = createCompanion({
    engine: cascadeEngine({ model }),
    screens: { capture: async () => [screen] },
    reader: fakeReader(),
    codec: fakeCodec(),
    handoff: queue,
    modes,
  });
  const table = companionMethods({
    companion,
    modes,
    settings: {
      read: async () => parseSettings(stored),
      update: async (patch) => Object.assign(stored, patch),
    },
    handoff: { ingest: async (event) => queue.ingest(event), list: async () => queue.list() },
  });
  const [input, output] = [new PassThrough(), new PassThrough()];
  const served = serveStreams(table, companion, input, output);
  onTestFinished(async () => {
    await companion.close();
    input.end();
    await served;
  });

  const events: { type: string }[] = [];
  const client = new JSONRPCServerAndClient(
    new JSONRPCServer(),
    new JSONRPCClient((request) => void input.write(`${JSON.stringify(request)}\n`)),
  );
  client.addMethod('companion_event', (event) => void events.push(event));
  createInterface(output).on('line', (line) => client.receiveAndSend(JSON.parse(line)));
  return { events, call: async (method: string, params?: object) => client.request(method, params) };
}

it("gives exactly the spec's fields, to requests that were sent without waiting", async () => {
  const { call } = connect();
  const [config, started, status, stopped] = await Promise.all([
    call('companion_config_set', { ttl_secs: 600 }),
    call('companion_start_session', START),
    call('companion_status'),
    call('companion_stop_session', { reason: 'lunch' }),
  ]);
  expect(config).toEqual({
    hotkey: 'ctrl+meta',
    activation_mode: 'push',
    ttl_secs: 600,
    capture_screen: true,
    include_app_context: true,
  });
  expect(started).toEqual({
    session_id: expect.any(String),
    state: 'idle',
    expires_at_ms: status.started_at_ms + 600_000,
  });
  expect(status).toEqual({
    ...started,
    active: true,
    started_at_ms: expect.any(Number),
    remaining_ms: expect.any(Number),
    turn_count: 0,
    last_error: null,
  });
  expect(stopped).toEqual({ stopped: true, reason: 'lunch' });
});

it.each([
  ['companion_start_session', { ttl_secs: 5 }, 'consent'],
  ['companion_start_session', { consent: 'true' }, 'consent'],
  ['companion_start_session', { ...START, ttl_secs: -5 }, 'ttl_secs'],
  ['companion_start_session', { ...START, ttlSecs: 5 }, 'ttlSecs'],
  ['companion_config_set', { hotkey: 'a' }, 'hotkey'],
  ['companion_config_set', { base_url: 'https://example.com' }, 'base_url'],
  ['companion_config_set', { delegate_command: ['agent'] }, 'delegate_command'],
  ['ingest_event', { ...EVENT, colour: 'red' }, 'colour'],
])('refuses %s with %j, naming the field', async (method, params, field) => {
  await expect(connect().call(method, params)).rejects.toMatchObject({
    code: -32602,
    data: { code: 'invalid_params', field },
  });
});

it('answers a turn with its target and handoff, and sends its events in snake_case', async () => {
  const { call, events } = connect();
  await expect(call('companion_text_turn', { text: 'Hi' })).rejects.toMatchObject({
    data: { code: 'no_session' },
  });
  const item = await call('ingest_event', { ...EVENT, raw_payload: { seq: 1 } });
  expect(await call('list_queue')).toEqual({ items: [item], count: 1 });
  await call('companion_start_session', START);
  expect(await call('companion_text_turn', { text: 'Where is Open Slack?' })).toMatchObject({
    targets: [{ absolute_x: 150, absolute_y: 210 }],
    handoff_events: [{ provider: 'slack', matching_items: [item] }],
  });
  expect(events).toContainEqual(
    expect.objectContaining({ type: 'state', previous_state: 'thinking', turn_id: 1 }),
  );
});

it('cancels a turn that is in flight', async () => {
  const stream = vi.fn<ChatModel['stream']>(() => new PassThrough());
  const { call } = connect({ name: 'silent', stream });
  await call('companion_start_session', START);
  const turn = call('companion_text_turn', { text: 'Why?' });
  await vi.waitFor(() => expect(stream).toHaveBeenCalled());
  await call('companion_cancel');
  expect(await turn).toMatchObject({ cancelled: true });
});

it("approves no destination with a client's consent", async () => {
  const stream = vi.fn();
  const { call } = connect({
    name: 'remote',
    destination: { id: 'remote', name: 'Remote', disclosure: '' },
    stream,
  });
  await call('companion_start_session', START);
  await expect(call('companion_text_turn', { text: 'Why?' })).rejects.toMatchObject({
    data: { code: 'consent_required' },
  });
  expect(stream).not.toHaveBeenCalled();
});

it('lists, enters and leaves modes, and takes no path for one', async () => {
  const { call } = connect({ name: 'thinker', stream: vi.fn() });
  await call('companion_start_session', START);
  await expect(call('companion_activate_mode', { mode: './tax-form.yaml' })).rejects.toMatchObject({
    data: { code: 'unknown_mode' },
  });
  expect(await call('companion_activate_mode', { mode: 'tax-form' })).toEqual({
    mode: null,
    goal: null,
    awaiting_goal: true,
  });
  expect(
    await Promise.all([
      call('companion_activate_mode', { mode: 'Tax Form', goal: 'box 4' }),
      call('companion_list_modes'),
    ]),
  ).toMatchObject([
    { mode: 'tax-form', goal: 'box 4', awaiting_goal: false },
    { modes: [{ name: 'tax-form', button_label: 'tax-form', needs_goal: true }], active: 'tax-form' },
  ]);
  expect(await call('companion_deactivate_mode')).toEqual({ exited_mode: 'tax-form' });
  await expect(call('companion_toggle')).rejects.toMatchObject({ data: { code: 'no_desktop' } });
});
