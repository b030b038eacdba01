export type { Calls } from './channel.ts';
export { type HostedProcess, type HostOptions, hostProcess } from './host-process.ts';
export { serveParent } from './serve-parent.ts';
