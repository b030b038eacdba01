import type { Turn } from '../turn/turn.ts';
import type { Turns } from '../turn/turns.ts';

/** The turns in which a walkthrough speaks. Only the latest line matters. */
export interface StepLines {
  /** The latest line's turn, once it has begun. */
  readonly turn: Turn | undefined;
  /** Cuts off the last line, and waits for any other turn. */
  speak(body: (turn: Turn) => Promise<void>): void;
  /** Cuts off the last line, or drops it if it is still waiting. */
  silence(): void;
}

/** The lines of one session's walkthroughs. */
export function createStepLines(turns: Turns): StepLines {
  let latest: { turn?: Turn } = {};

  function silence(): void {
    const { turn } = latest;
    latest = {};
    turn?.end('cancelled');
  }

  return {
    get turn() {
      return latest.turn;
    },
    speak(body) {
      silence();
      const line = latest;
      const begin = (turn: Turn) => {
        line.turn = turn;
        return body(turn);
      };
      void turns.startWhenFree('companion', begin, () => line === latest);
    },
    silence,
  };
}
