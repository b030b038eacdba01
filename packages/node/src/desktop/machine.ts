import { createMicrophone, listScreens, watchHotkey } from '@screen-companion/system';
import { storeKey } from '../keys.ts';
import { openCompanion } from '../open-companion.ts';

/** All that the desktop needs from the real machine. */
export const THIS_MACHINE = { openCompanion, createMicrophone, watchHotkey, listScreens, storeKey };

/** Tests put scripted parts in its place. */
export type Machine = typeof THIS_MACHINE;
