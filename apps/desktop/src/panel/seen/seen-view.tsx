import { useState } from 'preact/hooks';
import type { SeenFrame, SeenView as View } from '../../protocol.ts';
import { useAnswer, usePanel } from '../context.ts';
import { Banner, Failure } from '../parts/banner.tsx';
import { Empty } from '../parts/empty.tsx';
import { ENGINE_NAMES } from '../settings/engines.ts';
import { describeCovered } from './covered.ts';
import { closeUpOf, FramePicture } from './frame-picture.tsx';

function Frame({ frame }: { frame: SeenFrame }) {
  const closeUp = closeUpOf(frame);
  const [enlarged, setEnlarged] = useState(false);
  return (
    <>
      {frame.imageUrl && (
        <div class="frame">
          <button
            type="button"
            aria-label="Enlarge the picture"
            aria-pressed={enlarged}
            onClick={() => setEnlarged(!enlarged)}
          >
            <FramePicture frame={frame} alt="Your screen, as it was masked" />
          </button>
        </div>
      )}
      {closeUp && frame.imageUrl && (
        <div class="frame">
          <FramePicture frame={frame} area={closeUp} alt="A close-up of the same picture" />
        </div>
      )}
      <Banner kind="saved">{describeCovered([frame])}</Banner>
      <details class="card">
        <summary>Text that was read</summary>
        <p class="exact">{frame.lines.join('\n')}</p>
      </details>
    </>
  );
}

function Details({ view }: { view: View }) {
  const { engineName } = usePanel().state;
  const left = view.sent && engineName !== 'on-device';
  const facts = {
    Window: view.window && [view.window.title, view.window.app].filter(Boolean).join(' · '),
    Selection: view.selection,
    'Went to': left ? ENGINE_NAMES[engineName] : 'Nowhere. It stayed on this machine.',
  };
  return (
    <>
      {view.problem && <Banner kind="warning">{view.problem}</Banner>}
      {view.frames.map((frame) => (
        <Frame key={frame.screen.index} frame={frame} />
      ))}
      <dl class="card">
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt class="eyebrow">{name}</dt>
                <dd class="verbatim">{value}</dd>
              </div>
            ),
        )}
      </dl>
    </>
  );
}

/** The latest masked screen, with all that went with it. */
export function SeenView() {
  const { answer: view, error } = useAnswer('panel_view', {}, usePanel().state.viewVersion);
  return (
    <div class="view">
      <h2>What the model saw</h2>
      <Failure message={error} />
      {view && <Details view={view} />}
      {view === null && (
        <Empty icon="seen" title="Nothing yet">
          <p>
            After a question, your screen appears here with its secrets covered. The picture is never saved.
          </p>
        </Empty>
      )}
    </div>
  );
}
