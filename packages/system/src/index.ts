export { hasDisplay, isWayland } from './display.ts';
export { keychain } from './keychain.ts';
export { createSpeaker } from './speaker.ts';
