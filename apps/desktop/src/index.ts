export { launcherFor } from './assets.ts';
export { type AppEvent, type AppOptions, runDesktop } from './run-desktop.ts';
