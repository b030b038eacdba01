/** Whether this is a Wayland session, where no app may watch the keys or learn where other windows are. */
export function isWayland(env: NodeJS.ProcessEnv = process.env): boolean {
  return process.platform === 'linux' && (Boolean(env.WAYLAND_DISPLAY) || env.XDG_SESSION_TYPE === 'wayland');
}

/** Whether there is a desktop to look at. It reads only the environment, so it is instant. */
export function hasDisplay(env: NodeJS.ProcessEnv = process.env): boolean {
  if (process.platform === 'darwin' || process.platform === 'win32') return !env.SSH_CONNECTION;
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}
