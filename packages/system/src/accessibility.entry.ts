import { serveParent } from '@screen-companion/subprocess';
import type { NativeWindow } from './screen/survey.ts';
import { type Accessibility, MAX_SELECTION_CHARS } from './tree/accessible.ts';
import { walkTree } from './tree/walk.ts';

async function openAccessibility(): Promise<Accessibility> {
  if (process.platform === 'darwin') return (await import('./macos/accessibility.ts')).accessibility;
  if (process.platform === 'win32') return (await import('./windows/accessibility.ts')).accessibility;
  return (await import('./linux/accessibility.ts')).openLinuxAccessibility();
}

const accessibility = openAccessibility();
// Every call reports it.
accessibility.catch(() => {});

const functions = {
  countApps: async () => (await accessibility).countApps(),
  /** Gives what it has after `withinMs`. */
  async tree(window: NativeWindow, scale: number, withinMs: number) {
    const deadline = AbortSignal.timeout(withinMs);
    const root = await (await accessibility).open(window, scale);
    return root && window.rect ? walkTree(root, window.rect, deadline) : [];
  },
  async selection(window: NativeWindow) {
    const selection = await (await accessibility).selection(window);
    return selection?.text.trim() && selection.text.length <= MAX_SELECTION_CHARS ? selection : undefined;
  },
};

/** What the process that reads other apps does. It is apart from capture because an app that hangs can block it. */
export type AccessibilityProcess = typeof functions;

serveParent(functions);
