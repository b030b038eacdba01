import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { addAbortSignal } from 'node:stream';
import { asCompanionError, codeOf, failure } from '@screen-companion/errors';
import * as z from 'zod/mini';
import { linesOf, TOO_LONG } from './lines.ts';
import { assertPrivateFolder, SOCKETS_ARE_FILES } from './socket-path.ts';

/** An app that is alive answers in milliseconds; this allows for a machine that is waking up. */
const ANSWER_DEADLINE_MS = 10_000;
/** Above a full handoff queue, which is the largest answer. */
const MAX_ANSWER_BYTES = 128 * 1024 * 1024;

const answerSchema = z.object({
  id: z.nullable(z.number()),
  result: z.optional(z.unknown()),
  error: z.optional(z.object({ message: z.string(), data: z.object({ code: z.string() }) })),
});

/** A connection to the socket, or `undefined` if nothing listens there. */
export async function reach(path: string): Promise<Socket | undefined> {
  try {
    if (SOCKETS_ARE_FILES) await assertPrivateFolder(path);
    const socket = connect(path);
    await once(socket, 'connect');
    return socket;
  } catch (thrown) {
    if (['ENOENT', 'ECONNREFUSED', 'ENOTSOCK'].includes(codeOf(thrown) ?? '')) return undefined;
    throw asCompanionError(thrown, 'socket_failed', `The socket ${path} could not be reached`);
  }
}

/**
 * Calls one method of the running app and gives its snake_case result. Throws `not_running`, `no_answer`, or the
 * method's own error. For a slow method, such as a turn, pass a `signal` in place of the ten-second deadline.
 */
export async function callSocket(
  path: string,
  method: string,
  params: object = {},
  signal = AbortSignal.timeout(ANSWER_DEADLINE_MS),
): Promise<unknown> {
  const socket = await reach(path);
  if (!socket) {
    throw failure(
      'not_running',
      'Screen Companion is not running.',
      'Start it with `screen-companion desktop`.',
    );
  }
  let answer: z.infer<typeof answerSchema> | undefined;
  try {
    addAbortSignal(signal, socket).on('error', () => {});
    socket.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })}\n`);
    for await (const line of linesOf(socket, MAX_ANSWER_BYTES)) {
      answer = line === TOO_LONG ? undefined : answerSchema.safeParse(JSON.parse(line)).data;
      if (answer) break;
    }
  } catch {
    // The deadline, a reset and a garbled line all come to the same for the caller.
  } finally {
    socket.destroy();
  }
  if (!answer) throw failure('no_answer', 'Screen Companion did not answer.', 'Quit it and start it again.');
  if (answer.error) throw failure(answer.error.data.code, answer.error.message);
  return answer.result;
}
