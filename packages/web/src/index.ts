export type { Step } from '@screen-companion/config';
export type { InPage, PageSettings } from './mount.ts';
export { MICROPHONE_WORKLET } from './sound/worklet.ts';
export { startCompanion, type WebCompanion, type WebCompanionOptions } from './start-companion.ts';
export { startWalkthroughs } from './start-walkthroughs.ts';
export type { TabSharing } from './tab/sharing.ts';
export { tokenFrom } from './token.ts';
