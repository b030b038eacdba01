import type { DesktopEvent } from '@screen-companion/node';
import type { Exchange, PanelState } from '../protocol.ts';

/** All of them travel with each update. Earlier ones are in the history. */
const MAX_EXCHANGES = 50;
const MAX_REMARKS = 10;

/** What has been said, kept here so that a panel that opens later can show it. */
export interface Conversation {
  follow(event: DesktopEvent): void;
  state(): Pick<PanelState, 'exchanges' | 'tasks' | 'stillReading'>;
}

function remarkOf(event: DesktopEvent): Exchange['remarks'][number] | undefined {
  if (event.type === 'warning' || event.type === 'error') return { kind: event.type, text: event.message };
  return event.type === 'saved'
    ? { kind: 'saved', text: `Saved the ${event.what}: ${event.path}` }
    : undefined;
}

/** Begins afresh with each session. */
export function createConversation(): Conversation {
  const tasks = new Map<number, string>();
  let exchanges: Exchange[] = [];
  let latestTurnId: number | null = null;
  let lastId = 0;
  let stillReading = false;

  /** Made on first use, so that a press in which nothing was said leaves no trace. */
  function exchangeOf(turnId: number | null): Exchange {
    const latest = exchanges.at(-1);
    if (latest && (turnId === null || turnId === latestTurnId)) return latest;
    const exchange = { id: ++lastId, question: '', reply: '', pointedAt: [], handoffs: [], remarks: [] };
    exchanges = [...exchanges, exchange].slice(-MAX_EXCHANGES);
    latestTurnId = turnId;
    return exchange;
  }

  return {
    follow(event) {
      if (!('turnId' in event)) return;
      const exchange = () => exchangeOf(event.turnId);
      const remark = remarkOf(event);
      if (remark) exchange().remarks = [...exchange().remarks, remark].slice(-MAX_REMARKS);
      if (event.type === 'transcript' && event.text) exchange().question = event.text;
      if (event.type === 'text') exchange().reply += event.text;
      if (event.type === 'point') exchange().pointedAt[event.index] = event.target.label;
      if (event.type === 'handoff') exchange().handoffs.push(...event.handoff.matchingItems);
      if (event.type === 'work' && event.status === 'started') tasks.set(event.id, event.task);
      else if (event.type === 'work') tasks.delete(event.id);
      if (event.type === 'session_started') exchanges = [];
      if (event.type === 'session_ended') tasks.clear();
      if (['still_reading', 'seen', 'turn_ended'].includes(event.type))
        stillReading = event.type === 'still_reading';
    },
    state: () => ({ exchanges, stillReading, tasks: [...tasks].map(([id, task]) => ({ id, task })) }),
  };
}
