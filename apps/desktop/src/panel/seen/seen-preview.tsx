import { useAnswer, usePanel } from '../context.ts';
import { Icon } from '../parts/icon.tsx';
import { describeCovered } from './covered.ts';
import { closeUpOf, FramePicture } from './frame-picture.tsx';

/** A thumbnail of the masked screen that leads to all of it. Its size is fixed, so its arrival moves nothing. */
export function SeenPreview({ onOpen }: { onOpen(): void }) {
  const { answer: view } = useAnswer('panel_view', {}, usePanel().state.viewVersion);
  const frame = view?.frames[0];
  return (
    <button type="button" class="card preview" onClick={onOpen}>
      <span class="thumbnail" aria-hidden="true">
        {frame && <FramePicture frame={frame} area={closeUpOf(frame)} alt="" />}
      </span>
      <span class="grow">
        <span class="strong">What the model saw</span>
        <span class="muted">{view && (frame ? describeCovered(view.frames) : 'No picture')}</span>
      </span>
      <Icon name="next" />
    </button>
  );
}
