export { type ModeFolders, type ModeScan, openModes } from './modes.ts';
export { openSettings, type SettingsFile } from './settings-file.ts';
export { workspaceFolder } from './workspace.ts';
