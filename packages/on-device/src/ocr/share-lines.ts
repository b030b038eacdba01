import type { HostedProcess } from '@screen-companion/subprocess';
import type { Grey, TextModels } from './models.ts';

/** The helper starts once this many columns are waiting, so a line or two never costs its memory. */
const BACKLOG_COLUMNS = 3000;

/** Gives each batch to whichever of two processes has less waiting. The helper gets none until it has loaded. */
export function shareLines(
  main: TextModels,
  helper: HostedProcess<TextModels>,
): Pick<TextModels, 'recognize'> {
  const first = { models: main, columns: 0 };
  const second = { models: helper.call, columns: 0 };
  let isHelperReady = false;

  async function startHelper() {
    isHelperReady = false;
    await helper.call.loadRecognizer();
    isHelperReady = true;
  }

  return {
    async recognize(strips: Grey[]) {
      // If it cannot start, the main process does all the work and reports any fault of its own.
      if (!helper.running && first.columns >= BACKLOG_COLUMNS) startHelper().catch(() => {});
      const worker = isHelperReady && helper.running && second.columns < first.columns ? second : first;
      const columns = strips.reduce((sum, { width }) => sum + width, 0);
      worker.columns += columns;
      try {
        return await worker.models.recognize(strips);
      } finally {
        worker.columns -= columns;
      }
    },
  };
}
