import * as z from 'zod/mini';
import { oneLine } from './printable.ts';

/** One thing for the user to do in a walkthrough. */
export interface Step {
  say: string;
  /** The name of the control to point at. */
  pointAt?: string;
  /** All that is given must hold. Left out, the step waits for the user to say "next". */
  doneWhen?: { visible?: string; gone?: string; title?: string };
}

/** About two minutes of speech, far past any one instruction. */
const MAX_LINE_CHARS = 2000;
/** Far past any task that a person would follow in one go. */
export const MAX_STEPS = 500;

/** Text that is shown or spoken as one line. */
export const lineSchema = /* @__PURE__ */ z
  .string()
  .check(z.overwrite(oneLine), z.minLength(1), z.maxLength(MAX_LINE_CHARS));

const CONDITIONS = 'visible, gone or title';

/** A step as it is written. */
export const stepFields = /* @__PURE__ */ z.object({
  say: lineSchema,
  point_at: z.optional(lineSchema),
  done_when: z.optional(
    z
      .strictObject(
        { visible: z.optional(lineSchema), gone: z.optional(lineSchema), title: z.optional(lineSchema) },
        {
          error: (issue) =>
            issue.code === 'invalid_type'
              ? `must hold ${CONDITIONS}, such as { visible: Saved }`
              : `is not a condition: did you mean ${CONDITIONS}?`,
        },
      )
      .check(z.refine((when) => Object.values(when).some(Boolean), `needs ${CONDITIONS}`)),
  ),
});

/** Takes a step in snake_case, as in a mode file or a tool call. */
export const stepSchema = /* @__PURE__ */ z.pipe(
  stepFields,
  z.transform(
    ({ say, point_at, done_when }): Step => ({
      say,
      ...(point_at && { pointAt: point_at }),
      ...(done_when && { doneWhen: done_when }),
    }),
  ),
);
