import { type Calls, callsTo, openChannel } from './channel.ts';

/** Run in the child, before its first `await`: serves `functions`, and returns the parent's `local` ones. */
export function serveParent<Local = object>(functions: object): Calls<Local> {
  // The channel closes however the parent ends, even by SIGKILL.
  process.on('disconnect', () => process.exit());
  if (!process.connected) process.exit();
  // Ctrl-C reaches every process of a Windows console, and the parent decides what it means.
  process.on('SIGINT', () => {});
  const channel = openChannel(process, functions);
  return callsTo<Local>((name, args) => channel.$call(name, ...args));
}
