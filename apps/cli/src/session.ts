import { setImmediate } from 'node:timers/promises';
import type { Companion, Destination } from '@screen-companion/core';
import { badInput } from '@screen-companion/errors';
import {
  hasDisplay,
  type OpenedCompanion,
  type OpenOptions,
  openCompanion,
  readAttachment,
} from '@screen-companion/node';
import type { SessionFlags } from './flags.ts';
import { tell } from './terminal/output.ts';
import { reportProgress, reportUsage, withProgress } from './terminal/progress.ts';
import { askYes, hasTerminal } from './terminal/prompt.ts';

const SIGNAL_EXIT_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

/** Says what goes where, and gets a yes for each destination: from `--yes` for this run, or from the terminal for good. */
export async function obtainConsent(
  opened: Pick<OpenedCompanion, 'approve'>,
  wanted: readonly Destination[],
  yes?: boolean,
): Promise<void> {
  for (const destination of wanted) {
    if (yes) tell(destination.disclosure);
    else if (!hasTerminal()) {
      const fix = 'Pass --yes to consent for this run, or run it once in a terminal.';
      throw badInput(
        'consent_required',
        `Nothing was captured or sent, because ${destination.name} needs your consent. ${destination.disclosure}`,
        fix,
      );
    } else if (!(await askYes(destination.disclosure))) {
      throw badInput(
        'consent_required',
        'Nothing was captured or sent.',
        'The engine on-device sends nothing anywhere.',
      );
    }
    opened.approve([destination], { remember: !yes });
  }
}

/** Opens a companion for the length of `use`. A signal closes it too, so that no line of the transcript is lost. */
export async function withCompanion<T>(
  flags: SessionFlags,
  options: OpenOptions,
  use: (opened: OpenedCompanion) => Promise<T>,
): Promise<T> {
  const { engine, model, baseUrl, image } = flags;
  const opened = await openCompanion({
    engine,
    model,
    baseUrl,
    image,
    onProblem: ({ message }) => tell(message),
    ...options,
  });
  const handlers = Object.entries(SIGNAL_EXIT_CODES).map(([signal, code]) => {
    const leave = () => void opened.close().finally(() => process.exit(code));
    process.once(signal, leave);
    return () => process.off(signal, leave);
  });
  try {
    return await use(opened);
  } finally {
    await opened.close();
    reportUsage(opened.companion.status().usage);
    for (const remove of handlers) remove();
  }
}

/** A session as the flags describe it. */
export interface Conversation extends OpenedCompanion {
  /** Starts a session with the flags' attachments and mode. A `quiet` one does not announce the mode. */
  begin(options: { quiet: boolean }): Promise<void>;
  /** Resolves when nothing is being said and, with `tasks`, no delegated task is running. */
  untilQuiet(options?: { tasks: boolean }): Promise<void>;
}

function quietOf(companion: Companion): Conversation['untilQuiet'] {
  let [turns, running] = [0, 0];
  let wake = () => {};
  companion.on((event) => {
    turns += Number(event.type === 'turn_started') - Number(event.type === 'turn_ended');
    if (event.type === 'work') running += event.status === 'started' ? 1 : -1;
    if (event.type === 'session_ended') running = 0;
    wake();
  });
  return async ({ tasks } = { tasks: false }) => {
    // A line of the companion's own starts just after the turn that led to it.
    for (await setImmediate(); turns > 0 || (tasks && running > 0); await setImmediate()) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  };
}

/** Checks every input, then gets consent, then hands over a companion that is ready to begin. */
export async function withConversation<T>(
  flags: SessionFlags,
  options: OpenOptions,
  use: (conversation: Conversation) => Promise<T>,
): Promise<T> {
  const { attach = [], image, goal, yes } = flags;
  const blind = image === undefined && !hasDisplay();
  const ports = { ...options.ports, ...(blind && { screens: { capture: async () => [] } }) };

  return withCompanion(flags, { ...options, ports }, async (opened) => {
    const { companion, workspace, engineName } = opened;
    const mode = flags.mode === undefined ? undefined : await workspace.modes.load(flags.mode);
    const attachments = await withProgress(
      'Reading the attachments…',
      Promise.all(attach.map(readAttachment)),
    );
    if (blind && engineName === 'on-device') {
      throw badInput('no_display', 'There is no display to look at.', 'Give a picture with --image FILE.');
    }
    if (blind)
      tell('There is no display, so the model will see no screen. Give a picture with --image FILE.');
    if (attachments.length > 0 && engineName === 'on-device')
      tell('Reading attachments needs a model. See --engine.');
    await obtainConsent(opened, opened.unapproved(), yes);
    reportProgress(companion);

    const begin: Conversation['begin'] = async ({ quiet }) => {
      companion.start({ consent: true });
      for (const attachment of attachments) companion.attach(attachment);
      if (mode) await companion.activate(mode, { goal, quiet, watch: yes && !quiet });
    };
    return use({ ...opened, begin, untilQuiet: quietOf(companion) });
  });
}
