import { EventEmitter, once } from 'node:events';
import { failure } from '@screen-companion/errors';
import type { Page } from './access.ts';

/** Time for a browser's cold start on a busy machine. */
const LOAD_MS = 45_000;

/** Opens the pages and learns when they are there. */
export interface Windows {
  /** Resolves once the page has loaded. A page that is on its way is not opened twice. Throws `no_browser`. */
  open(page: Page): Promise<void>;
  loaded(page: Page): void;
}

/** `show` starts a browser on a page. */
export function createWindows(show: (page: Page) => void): Windows {
  const loads = new EventEmitter();
  const opening = new Map<Page, Promise<void>>();

  async function open(page: Page): Promise<void> {
    const loaded = once(loads, page, { signal: AbortSignal.timeout(LOAD_MS) });
    show(page);
    await loaded.catch(() => {
      const fix = 'Install a browser, or start with --no-panel and open the address that is printed.';
      throw failure('no_browser', `No browser opened the ${page}.`, fix);
    });
  }

  return {
    open(page) {
      const opened = opening.get(page) ?? open(page).finally(() => opening.delete(page));
      opening.set(page, opened);
      return opened;
    },
    loaded: (page) => void loads.emit(page),
  };
}
