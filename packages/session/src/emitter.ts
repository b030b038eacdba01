import mitt from 'mitt';

/** Delivers one union of events. Every listener hears them in the same order, even when a listener causes more. */
export interface Emitter<Event> {
  /** Returns the function that unsubscribes. */
  on(listener: (event: Event) => unknown): () => void;
  emit(event: Event): void;
  /** Holds events back until `change` is complete, so that no listener sees or disturbs it half done. */
  batch<T>(change: () => T): T;
}

/** A listener that throws or rejects is reported to `onListenerError`, and harms nothing else. */
export function createEmitter<Event>(
  onListenerError: (thrown: unknown) => void = console.error,
): Emitter<Event> {
  const bus = mitt<{ event: Event }>();
  const waiting: Event[] = [];
  let holding = false;

  function batch<T>(change: () => T): T {
    if (holding) return change();
    holding = true;
    try {
      return change();
    } finally {
      for (const event of waiting) bus.emit('event', event);
      waiting.length = 0;
      holding = false;
    }
  }

  return {
    on(listener) {
      const guarded = (event: Event) => void (async () => listener(event))().catch(onListenerError);
      bus.on('event', guarded);
      return () => bus.off('event', guarded);
    },
    emit: (event) => batch(() => void waiting.push(event)),
    batch,
  };
}
