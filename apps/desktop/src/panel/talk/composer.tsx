import { useRef, useState } from 'preact/hooks';
import { useAction, usePanel } from '../context.ts';
import { Failure } from '../parts/banner.tsx';
import { IconButton } from '../parts/icon.tsx';
import { LevelMeter } from '../parts/level-meter.tsx';

/** The box to type in, with the attachments and the microphone. Using any of them ends a pause. */
export function Composer() {
  const { state, call, attach } = usePanel();
  const { run, act, error } = useAction();
  const attaching = useAction();
  const [text, setText] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const { state: activity, attachments, handsFree } = state.status;
  const turnErrors = state.exchanges.at(-1)?.remarks.map((remark) => remark.text);

  async function send() {
    attaching.dismiss();
    await call('panel_resume');
    setText('');
    await call('companion_text_turn', { text }).catch((thrown) => {
      setText((typedSince) => typedSince || text);
      throw thrown;
    });
  }

  function attachAll(files: FileList | null | undefined) {
    const chosen = [...(files ?? [])];
    void attaching.run(async () => {
      for (const file of chosen) await attach(file);
    });
  }

  function mainButton() {
    if (activity === 'listening' && !handsFree)
      return (
        <IconButton primary icon="check" label="Finish asking" onClick={() => act('companion_toggle')} />
      );
    if (text.trim()) return <IconButton primary icon="send" label="Send" onClick={() => run(send)} />;
    if (['listening', 'thinking', 'speaking'].includes(activity))
      return <IconButton primary icon="stop" label="Stop" onClick={() => act('companion_cancel')} />;
    return (
      <IconButton
        primary
        icon="microphone"
        label="Ask aloud"
        onClick={() => run(() => call('panel_resume').then(() => call('companion_toggle')))}
      />
    );
  }

  return (
    <section
      class="composer"
      aria-label="Ask"
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        attachAll(event.dataTransfer.files);
      }}
    >
      <Failure message={attaching.error || (turnErrors?.includes(error) ? '' : error)} />
      {(attachments.length > 0 || attaching.busy) && (
        <ul class="chips" aria-label="Attachments">
          {attachments.map((name) => (
            <li key={name} class="chip">
              {name}
              <IconButton
                icon="close"
                label={`Remove ${name}`}
                onClick={() => act('panel_detach', { name })}
              />
            </li>
          ))}
          {attaching.busy && <li class="chip">Reading…</li>}
        </ul>
      )}
      {attachments.length > 0 && state.engineName === 'on-device' && (
        <p class="muted">Reading attachments needs a model. Choose one in Settings.</p>
      )}
      {activity === 'listening' && <LevelMeter />}
      <div class="box">
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            attachAll(currentTarget.files);
            currentTarget.value = '';
          }}
        />
        <IconButton icon="attach" label="Attach a text file or PDF" onClick={() => picker.current?.click()} />
        {/* A browser's spelling service may send what is typed elsewhere. */}
        <textarea
          rows={1}
          aria-label="Your question"
          placeholder="Ask about your screen"
          autocomplete="off"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
            event.preventDefault();
            if (text.trim()) void run(send);
          }}
        />
        {mainButton()}
      </div>
    </section>
  );
}
