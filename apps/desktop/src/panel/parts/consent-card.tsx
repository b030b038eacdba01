import { useEffect, useRef } from 'preact/hooks';
import { useAction, usePanel } from '../context.ts';
import { Failure } from './banner.tsx';
import { Icon } from './icon.tsx';

/** Asks for the next consent that is missing, with all that it discloses. Each destination gets its own yes. */
export function ConsentCard() {
  const [destination] = usePanel().state.unapproved;
  const { act, error } = useAction();
  const card = useRef<HTMLElement>(null);
  useEffect(() => void card.current?.scrollIntoView({ block: 'nearest' }), [destination?.id]);
  if (!destination) return null;
  return (
    <section ref={card} class="card accent" aria-label="Consent">
      <h3 class="line">
        <Icon name="shield" />
        Allow {destination.name}?
      </h3>
      <p>{destination.disclosure}</p>
      <button
        type="button"
        class="button primary"
        onClick={() => act('panel_consent', { ids: [destination.id] })}
      >
        Allow {destination.name}
      </button>
      <Failure message={error} />
    </section>
  );
}
