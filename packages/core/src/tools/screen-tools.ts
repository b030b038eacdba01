import { MAX_STEPS, stepSchema } from '@screen-companion/config';
import { convertBox, NORMALIZED_BOX } from '@screen-companion/pointing';
import * as z from 'zod/mini';
import type { Context } from '../context.ts';
import type { Walkthroughs } from '../guiding/walkthroughs.ts';
import type { Pointer } from '../pointer/pointer.ts';
import type { Resolution } from '../pointer/resolve.ts';
import type { PointRequest } from '../ports/index.ts';
import { describeView } from '../seeing/describe-view.ts';
import type { Eyes } from '../seeing/eyes.ts';
import { described, optional, requiredText } from './parameters.ts';
import { type OwnTool, ownTool } from './tool.ts';

const QUERY_TEXT_CHARS = 8000;

/** A request from a label and, if both are given, an estimate from 0 to 1000. */
export function pointRequest({
  label,
  x,
  y,
  screen,
}: {
  label: string;
  x?: number;
  y?: number;
  screen?: number;
}): PointRequest {
  return { label, estimate: x === undefined || y === undefined ? undefined : { x, y }, screenIndex: screen };
}

function report(resolution: Resolution): object {
  if (resolution.status === 'found') return { status: 'pointed', source: resolution.target.source };
  const hints = {
    scrolled_out: `It is out of view. Tell the user to scroll ${'direction' in resolution && resolution.direction}.`,
    ambiguous: 'Several controls have that name. Call again with x and y.',
    not_found: 'No pointer is shown. If you can see it, call again with x and y; if not, say so.',
  };
  return { status: 'not_found', hint: hints[resolution.status] };
}

function visionQuery({ redact }: Context, eyes: Eyes): OwnTool {
  const side = z.number();
  return ownTool({
    name: 'vision_query',
    description:
      'Looks again. "selection" gives the exact selected text; "frame" gives the screen as it is now. Add a region to read small text at full resolution.',
    parameters: z.object({
      mode: z.enum(['selection', 'frame', 'selection-or-frame', 'both']),
      question: optional(z.string(), 'What you want to find out.'),
      region: optional(
        z.object({ x: side, y: side, width: side, height: side }),
        'A part of the screen, from 0 to 1000. x and y are its top left corner.',
      ),
    }),
    harmless: true,
    async run({ mode, question = null, region }, { turn, signal, show }) {
      const selection = mode === 'frame' ? undefined : await eyes.selection(signal);
      if (selection && mode !== 'both') return { status: 'selection_read', ...selection, question };
      if (mode === 'selection') return { status: 'no_selection', question };

      const view = await eyes.look(signal).whole;
      const [frame] = view.frames;
      const error = frame ? null : (view.problem ?? redact('There is no screen to look at.'));
      let seen = {};
      if (frame) {
        turn.view = Promise.resolve(view);
        eyes.markSent({ ...view, selection: undefined });
        turn.emit({ type: 'seen' });
        show({ frame, crop: region && convertBox(region, NORMALIZED_BOX, frame.screen) });
        seen = {
          screen_text: describeView({ frames: [frame], window: view.window }, { maxChars: QUERY_TEXT_CHARS }),
        };
      }
      if (mode !== 'both')
        return frame
          ? { status: 'frame_captured', source: 'screen', question, ...seen }
          : { status: 'failed', error };
      const picture = {
        frame_status: frame ? 'ok' : 'failed',
        frame_source: frame ? 'screen' : null,
        frame_error: error,
      };
      return { status: 'selection_and_frame', selection: selection ?? null, ...picture, question, ...seen };
    },
  });
}

/** The tools that look and draw, and do nothing else. */
export function screenTools(
  context: Context,
  {
    eyes,
    pointer,
    walkthroughs,
    watching,
  }: { eyes: Eyes; pointer: Pointer; walkthroughs: Walkthroughs; watching(): boolean },
): OwnTool[] {
  return [
    visionQuery(context, eyes),
    ownTool({
      name: 'point_at',
      description:
        "Points at a control on the user's screen. Give its exact visible text and your estimate of its middle.",
      parameters: z.object({
        label: requiredText("The control's visible text. For an icon, what it shows."),
        x: optional(z.number(), 'From 0 at the left to 1000 at the right.'),
        y: optional(z.number(), 'From 0 at the top to 1000 at the bottom.'),
        screen: optional(z.int(), "The screen's number, if it is not the first one shown."),
      }),
      always: true,
      harmless: true,
      run: async (args, { turn }) => report(await pointer.pointAt(turn, pointRequest(args))),
    }),
    ownTool({
      name: 'plan_steps',
      description:
        'Starts a walkthrough for a task of several clicks. Each step is then spoken and pointed at for you, and the next follows when done_when holds, so do not read the steps out.',
      parameters: z.object({
        steps: described(
          z.array(stepSchema).check(z.minLength(1), z.maxLength(MAX_STEPS)),
          'say: one instruction. point_at: the text of its control. done_when: text that is then visible, text that is then gone, or the window title.',
        ),
      }),
      always: true,
      harmless: true,
      run({ steps }) {
        void walkthroughs.play(steps, { watch: false });
        const hint = 'Tell the user to say "next" after each step, or "start watching" to have it noticed.';
        return { status: 'planned', steps: steps.length, ...(!watching() && { hint }) };
      },
    }),
  ];
}
