import { type Mode, modeList, needsGoal } from '@screen-companion/config';
import { announce, type Context } from './context.ts';

/** A mode in use. */
export interface ActiveMode {
  mode: Mode;
  goal?: string;
}

/** Which mode a session is in. */
export interface Modes {
  readonly active: ActiveMode | undefined;
  /** Every mode, read fresh. Callers at the same moment share one read. */
  known(): Promise<Mode[]>;
  find(mode: string | Mode): Promise<Mode>;
  /** Whether the mode cannot start until the user names a goal. */
  lacksGoal(mode: Mode, goal: string | undefined): boolean;
  /** With no mode, leaves the one it is in. */
  set(active: ActiveMode | undefined): void;
}

/** The mode of one session. Whatever depends on it follows the `mode` event. */
export function createModes(context: Context): Modes {
  const source = context.ports.modes ?? modeList([]);
  let active: ActiveMode | undefined;
  let reading: Promise<Mode[]> | undefined;

  return {
    get active() {
      return active;
    },
    known() {
      reading ??= source.list().finally(() => {
        reading = undefined;
      });
      return reading;
    },
    find: async (mode) => (typeof mode === 'string' ? source.find(mode) : mode),
    lacksGoal: (mode, goal) => needsGoal(mode) && !goal?.trim(),
    set(next) {
      if (!next && !active) return;
      const goal = next?.goal?.trim() ? context.redact(next.goal.trim()) : undefined;
      active = next && { mode: next.mode, goal };
      announce(context, { type: 'mode', mode: active?.mode.name ?? null, goal: goal ?? null });
    },
  };
}
