import { type OpenedCompanion, type OpenOptions, openCompanion } from '@screen-companion/node';
import type { SessionFlags } from './flags.ts';
import { tell } from './terminal/output.ts';
import { reportUsage } from './terminal/progress.ts';

const SIGNAL_EXIT_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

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
