import { defineTool } from '@screen-companion/core';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { liveRig, pictureFacts, until } from '../test-rig.ts';
import { CLOSES, type Script, type ToolAnswer } from '../testing/index.ts';

const NOTE = { content: 'milk', title: 'Shopping' };

/** A host's tool with an effect, and no guard of its own against a repeat. */
function orderTool() {
  const orders: string[] = [];
  const parameters = z.object({ content: z.string(), title: z.string() });
  const run = ({ content }: { content: string }) => ({ count: orders.push(content) });
  return { orders, tools: [defineTool({ name: 'order', description: 'Orders it.', parameters, run })] };
}

test('point_at is answered with its source, and the pointer lands on the control', async () => {
  const { ask, server } = await liveRig({
    async reply(_, model) {
      const { response } = await model.call('point_at', { label: 'Save changes', x: 90, y: 120 });
      return `${JSON.stringify(response)}.`;
    },
  });
  const { targets, responseText } = await ask('Where do I save?');
  expect(targets).toMatchObject([{ label: 'Save changes', source: 'ocr', y: 67 }]);
  expect(responseText).toContain('{"output":{"status":"pointed","source":"ocr"}}');
  const declared = server.connections[0]?.setup?.tools?.[0]?.functionDeclarations ?? [];
  expect(new Set(declared.map(({ behavior }) => behavior))).toEqual(new Set(['BLOCKING']));
});

test("a result's picture goes inside it, at full resolution", async () => {
  let answer: ToolAnswer | undefined;
  const { ask } = await liveRig({
    async reply(_, model) {
      answer = await model.call('vision_query', {
        mode: 'frame',
        region: { x: 0, y: 0, width: 500, height: 250 },
      });
    },
  });
  await ask('Read the small text.');
  expect(pictureFacts(answer?.images[0])).toMatchObject({ width: 400, height: 150 });
});

test('parallel calls are all answered, and undeclared or malformed ones get errors', async () => {
  let answers: ToolAnswer[] = [];
  const { ask, notes } = await liveRig({
    async reply(_, model) {
      answers = await model.callAll([
        { name: 'take_note', args: NOTE },
        { name: 'rm' },
        { name: 'point_at', args: { x: 'left' } },
      ]);
      return 'Done.';
    },
  });
  expect((await ask('Do it all.')).responseText).toBe('Done.');
  expect(answers.map(({ response }) => response.error)).toEqual([
    undefined,
    'unknown_tool',
    'invalid_arguments',
  ]);
  expect(notes).toEqual(['milk']);
});

test('a cancelled call that comes again in the same turn writes its note once', async () => {
  const { ask, notes } = await liveRig({
    async reply(_, model) {
      await model.call('take_note', NOTE);
      model.cancelCalls();
      await model.call('take_note', { title: NOTE.title, content: NOTE.content });
      return 'Noted.';
    },
  });
  expect((await ask('Keep this.')).responseText).toBe('Noted.');
  expect(notes).toEqual(['milk']);
});

test('a cancelled call that comes again in the next turn acts once, and a new request twice', async () => {
  const { orders, tools } = orderTool();
  const reply: Script = async ({ question }, model) => {
    await model.call('order', NOTE);
    if (question !== 'First') return 'Noted.';
    model.cancelCalls();
    model.say('Well, ');
    return model.hang();
  };
  const { ask, speaker } = await liveRig({ reply, companion: { tools } });
  void ask('First');
  await until(() => speaker.played.length > 0);
  await ask('Second');
  expect(orders).toEqual(['milk']);
  await ask('Third');
  expect(orders).toEqual(['milk', 'milk']);
});

test('a call that is running at an interruption is answered, and its repeat is not run again', async () => {
  let runs = 0;
  const slow = defineTool({
    name: 'slow',
    description: 'Never ends.',
    parameters: z.object({}),
    run: () => new Promise<object>(() => runs++),
  });
  const answers: unknown[] = [];
  const reply: Script = async (_, model) => `Answer ${answers.push((await model.call('slow')).response)}.`;
  const { ask, companion } = await liveRig({ reply, companion: { tools: [slow] } });
  void ask('First');
  await until(() => runs);
  companion.cancel();
  await until(() => answers.length > 0);
  expect((await ask('Second')).responseText).toBe('Answer 2.');
  expect(answers).toMatchObject([{ error: expect.any(String) }, { output: { status: 'already_started' } }]);
  expect(runs).toBe(1);
});

test('a call that was run before a drop is not run again when the question is', async () => {
  const { orders, tools } = orderTool();
  const { ask } = await liveRig({
    companion: { tools },
    async reply({ connection }, model) {
      await model.call('order', NOTE);
      if (connection === 0) model.close(CLOSES.internal);
      return 'Noted.';
    },
  });
  expect((await ask('Keep this.')).responseText).toBe('Noted.');
  expect(orders).toEqual(['milk']);
});

test('a turnComplete that only ends a round of calls does not end the reply', async () => {
  const { ask } = await liveRig({
    async reply(_, model) {
      const answer = model.call('take_note', NOTE);
      model.send({ serverContent: { generationComplete: true, turnComplete: true } });
      await answer;
      return 'Noted.';
    },
  });
  expect((await ask('Keep this.')).responseText).toBe('Noted.');
});

test('a model that calls tools for ever is stopped', async () => {
  let calls = 0;
  const { ask, server } = await liveRig({
    async reply(_, model) {
      for (; ; calls++) await model.call('take_note', NOTE);
    },
  });
  await expect(ask('Keep this.')).rejects.toMatchObject({ code: 'gemini_tool_loop' });
  await until(() => !server.connections[0]?.open);
  expect(calls).toBeLessThan(50);
});

test('a call that changes the mode finishes its turn, and then a fresh connection has the mode and history', async () => {
  const { ask, server } = await liveRig({
    async reply({ question }, model) {
      if (question === 'My login is broken.') {
        await model.call('activate_screen_companion', { mode: 'debug', goal: 'the login' });
        await model.wait(30);
      }
      return 'Let us look.';
    },
  });
  expect((await ask('My login is broken.')).responseText).toBe('Let us look.');
  await until(() => server.connections[1]?.setup);
  await ask('What now?');
  const [before, after] = server.turns;
  expect(server.connections.map(({ resumed }) => resumed)).toEqual([false, false]);
  expect(after?.instructions).toContain('Fix the login');
  expect(before?.tools).toContain('vision_query');
  expect(after?.tools).not.toContain('vision_query');
  expect(after?.context.slice(0, 2)).toEqual([
    { role: 'user', text: 'My login is broken.' },
    { role: 'model', text: 'Let us look.' },
  ]);
});

test("a host's tool with an elaborate schema is accepted", async () => {
  const tree: z.ZodMiniType = z.object({
    name: z.string(),
    children: z.optional(z.array(z.lazy(() => tree))),
  });
  const parameters = z.strictObject({
    tree,
    kind: z.literal('fixed'),
    level: z.literal([1, 2]),
    size: z.nullable(z.number().check(z.gt(0), z.multipleOf(2))),
    either: z.union([z.string(), z.boolean(), z.null()]),
    pair: z.tuple([z.number(), z.number()]),
    labels: z.record(z.string(), z.string()),
    anything: z.unknown(),
    mail: z.email(),
  });
  const tools = [defineTool({ name: 'elaborate', description: 'Takes a lot.', parameters, run: () => ({}) })];
  const { ask, server } = await liveRig({ companion: { tools } });
  await ask('Hello?');
  expect(server.connections[0]?.setup?.tools?.[0]?.functionDeclarations?.at(-1)?.parameters).toMatchObject({
    properties: {
      tree: { properties: { children: { items: { properties: { name: { type: 'STRING' } } } } } },
      kind: { enum: ['fixed'] },
      size: { type: 'NUMBER', nullable: true },
      either: { nullable: true, anyOf: [{ type: 'STRING' }, { type: 'BOOLEAN' }] },
    },
  });
});
