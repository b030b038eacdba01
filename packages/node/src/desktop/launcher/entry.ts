/** Where the app can be started from: the system's list of apps, or the login. */
export type LaunchPlace = 'launcher' | 'login';

/** How to start the app. */
export interface Launch {
  /** The program, by its full path, and its arguments. */
  command: readonly string[];
  /** A workspace other than the usual one. A Windows shortcut cannot hold it, and takes the user's own variable. */
  home?: string;
  /** An SVG file. */
  icon: string;
}

/** One system's way to list the app in one place. */
export interface Entry {
  /** The file or folder that is all of it. */
  path: string;
  write(launch: Launch): Promise<void>;
}

/** What the user sees in the launcher. */
export const APP_NAME = 'Screen Companion';

/** The command, run through `env` if it needs a workspace. */
export const withHome = ({ command, home }: Launch) =>
  home ? ['/usr/bin/env', `SCREEN_COMPANION_HOME=${home}`, ...command] : command;
