import { type Desktop, startDesktop } from '../src/support/desktop.ts';
import { openTab, type Tab } from '../src/support/tab.ts';

/** Runs a script on a virtual desktop with a Chromium window, and ends both however it ends. */
export async function onDesktop(
  script: (desktop: Desktop, tab: Tab) => Promise<void>,
  scale: 1 | 2 = 1,
): Promise<void> {
  const desktop = await startDesktop({ scale });
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => desktop.close().finally(() => process.exit(1)));
  try {
    const tab = await openTab(desktop, scale === 1 ? {} : { box: { x: 40, y: 20, width: 800, height: 460 } });
    await script(desktop, tab).finally(tab.close);
  } finally {
    await desktop.close();
  }
}
