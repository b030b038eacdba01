import { messageOf } from '@screen-companion/errors';
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Answers, PanelState } from '../protocol.ts';
import type { Connection } from './connection.ts';

type Panel = Connection & { state: PanelState };

/** Nothing is rendered before the first state has come. */
export const PanelContext = createContext({} as Panel);

/** The app's state, and the means to call it. */
export const usePanel = () => useContext(PanelContext);

/** Runs what the user asked for, and keeps its failure for them to read. */
export function useAction() {
  const { call } = usePanel();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState('');

  /** Resolves with whether it worked. */
  async function run(action: () => Promise<unknown>): Promise<boolean> {
    setBusy(true);
    setError('');
    try {
      await action();
      return true;
    } catch (thrown) {
      setError(messageOf(thrown));
      return false;
    } finally {
      setBusy(false);
    }
  }

  return {
    busy,
    error,
    run,
    dismiss: () => setError(''),
    act: (method: string, params?: object) => run(() => call(method, params)),
  };
}

/** A method's answer, asked for again when `params` or `version` change. The old answer stays until then. */
export function useAnswer<Name extends keyof Answers>(method: Name, params: object = {}, version?: unknown) {
  const { call } = usePanel();
  const [outcome, setOutcome] = useState<{ answer?: Answers[Name]; error?: string }>({});
  const [reloads, setReloads] = useState(0);

  useEffect(() => {
    let wanted = true;
    call(method, params).then(
      (answer) => wanted && setOutcome({ answer: answer as Answers[Name] }),
      (thrown) => wanted && setOutcome({ error: messageOf(thrown) }),
    );
    return () => {
      wanted = false;
    };
  }, [method, JSON.stringify(params), version, reloads]);

  return { ...outcome, reload: () => setReloads((count) => count + 1) };
}
