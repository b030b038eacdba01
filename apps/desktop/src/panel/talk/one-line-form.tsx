import { useEffect, useId, useRef } from 'preact/hooks';

/** Asks for one line of text, and takes the focus as it appears. */
export function OneLineForm({
  label,
  action,
  onSubmit,
}: {
  label: string;
  action: string;
  onSubmit(text: string): unknown;
}) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  return (
    <form
      class="field"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(input.current?.value ?? '');
      }}
    >
      <label for={id}>{label}</label>
      <div class="line">
        <input id={id} ref={input} required autocomplete="off" />
        <button type="submit" class="button primary">
          {action}
        </button>
      </div>
    </form>
  );
}
