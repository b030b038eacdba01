import type { Step } from '@screen-companion/config';
import type { Companion } from '@screen-companion/core';
import { stoppable, type ToolRequest } from './request.ts';

/** An MCP server hears no "next", so a step that waits for it ends this long after it is spoken. */
const REMARK_STAY_MS = 3000;

/** Clients give up on a call after a silent minute, and the user may spend longer on one step. */
const HEARTBEAT_MS = 20_000;

/** Plays a walkthrough for a client, with a progress notification for each finished step and during a slow one. */
export async function guide(
  companion: Companion,
  steps: readonly Step[],
  request: ToolRequest,
): Promise<{ finished: boolean; stepsDone: number }> {
  const progressToken = request._meta?.progressToken;
  let stepsDone = 0;
  let remark: ReturnType<typeof setTimeout> | undefined;

  function report(progress: number, message?: string) {
    if (progressToken === undefined) return;
    const params = { progressToken, progress, total: steps.length, message };
    request.sendNotification({ method: 'notifications/progress', params }).catch(() => {});
  }

  const unsubscribe = companion.on((event) => {
    if (event.type === 'step' || event.type === 'turn_started') clearTimeout(remark);
    if (event.type === 'turn_ended' && !steps[stepsDone]?.doneWhen) {
      clearTimeout(remark);
      remark = setTimeout(() => companion.step('next'), REMARK_STAY_MS);
    }
    if (event.type !== 'step' || event.status !== 'done') return;
    stepsDone = event.index + 1;
    report(stepsDone, steps[event.index]?.say);
  });
  // Progress must rise each time, so it creeps towards the next step.
  let beats = 0;
  const heartbeat = setInterval(
    () => report(stepsDone + ++beats / (beats + 1), 'Waiting for the user.'),
    HEARTBEAT_MS,
  );
  try {
    const finished = await stoppable(
      request.signal,
      () => companion.deactivate(),
      () => companion.guide(steps),
    );
    return { finished, stepsDone };
  } finally {
    unsubscribe();
    clearInterval(heartbeat);
    clearTimeout(remark);
  }
}
