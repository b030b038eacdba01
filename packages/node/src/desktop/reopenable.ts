import type { Companion, CompanionEvent, Destination } from '@screen-companion/core';
import { createEmitter } from '@screen-companion/session';
import type { OpenedCompanion } from '../open-companion.ts';

/** A companion that can be exchanged for another while its subscribers and callers stay. */
export interface Reopenable {
  /** Always stands for the current one. */
  companion: Companion;
  current(): OpenedCompanion;
  /** Consents for this run only, which each later companion inherits. */
  approveForRun(destinations: readonly Destination[]): void;
  /** Closes the current one. A running session goes on as a new one in the same mode, if all is agreed to. */
  replace(next: OpenedCompanion): Promise<void>;
}

/** Starts with `first`. */
export function reopenable(first: OpenedCompanion): Reopenable {
  const events = createEmitter<CompanionEvent>();
  const approved: Destination[] = [];
  let opened = first;
  first.companion.on(events.emit);

  return {
    companion: new Proxy({} as Companion, {
      get: (_, name: keyof Companion) => (name === 'on' ? events.on : opened.companion[name]),
    }),
    current: () => opened,
    approveForRun(destinations) {
      approved.push(...destinations);
      opened.approve(destinations);
    },
    async replace(next) {
      const old = opened;
      const { active, mode, goal, watching } = old.companion.status();
      old.companion.stop('settings_changed');
      opened = next;
      next.companion.on(events.emit);
      next.approve(approved);
      try {
        if (!active || next.unapproved().length > 0) return;
        next.companion.start({ consent: true });
        if (mode)
          await next.companion.activate(mode, { goal: goal ?? undefined, watch: watching, quiet: true });
      } finally {
        await old.close();
      }
    },
  };
}
