import { badInput, failure, messageOf } from '@screen-companion/errors';
import type { Page } from '../dom/page.ts';
import type { Layer } from '../ui/layer.ts';
import { type Camera, createCamera } from './camera.ts';

/** The hints that make Chromium offer this tab and nothing else. Other browsers ignore them. */
const THIS_TAB = {
  video: { displaySurface: 'browser' },
  audio: false,
  preferCurrentTab: true,
  selfBrowserSurface: 'include',
  surfaceSwitching: 'exclude',
};

/** Whether the user lets the model see pictures of this tab. It is an `EventTarget` that fires `change`. */
export interface TabSharing extends EventTarget {
  readonly on: boolean;
  /** Asks the user. Call it from a click or a key press. Anything but this tab is refused with `wrong_surface`. */
  start(): Promise<void>;
  stop(): void;
}

/** Whether this page could be shared. In a frame it cannot, as the rest of the tab is not its to read. */
export const canShareTab = (): boolean => top === self && Boolean(navigator.mediaDevices?.getDisplayMedia);

async function askForTab(): Promise<MediaStream> {
  if (!canShareTab()) {
    const fix = 'It takes a desktop browser, HTTPS, and a page that is not in a frame.';
    throw failure('no_sharing', 'This tab cannot be shared.', fix);
  }
  if (navigator.userActivation?.isActive === false)
    throw badInput('no_gesture', 'Only the user can start sharing.', 'Call it from a click or a key press.');
  return navigator.mediaDevices.getDisplayMedia(THIS_TAB).catch((thrown) => {
    throw failure(
      'sharing_refused',
      `The tab was not shared: ${messageOf(thrown)}.`,
      'I can still read its text.',
    );
  });
}

/** `camera` is set only while a stream is known to be of this tab. */
export function createSharing(page: Page, layer: Layer): { tab: TabSharing; camera(): Camera | undefined } {
  let stream: MediaStream | undefined;
  let camera: Camera | undefined;
  let starting: Promise<void> | undefined;
  let stops = 0;

  function stop(): void {
    stops++;
    for (const track of stream?.getTracks() ?? []) track.stop();
    [stream, camera] = [undefined, undefined];
    tab.dispatchEvent(new Event('change'));
  }

  async function start(): Promise<void> {
    const stopsBefore = stops;
    stream = await askForTab();
    const [track] = stream.getVideoTracks();
    track?.addEventListener('ended', stop);
    const video = Object.assign(document.createElement('video'), { srcObject: stream, muted: true });
    video.play().catch(stop);
    const candidate = createCamera(video, page, layer);
    const isThisTab = track?.getSettings().displaySurface === 'browser' && (await candidate.showsThisTab());
    if (stops !== stopsBefore) return stop();
    if (!isThisTab) {
      stop();
      throw badInput('wrong_surface', 'That is not this tab, so it was not shared.', 'Choose this tab.');
    }
    camera = candidate;
    tab.dispatchEvent(new Event('change'));
  }

  const tab = Object.defineProperty(
    Object.assign(new EventTarget(), {
      async start() {
        if (camera) return;
        starting ??= start().finally(() => {
          starting = undefined;
        });
        await starting;
      },
      stop,
    }),
    'on',
    { get: () => camera !== undefined },
  ) as TabSharing;
  return { tab, camera: () => camera };
}
