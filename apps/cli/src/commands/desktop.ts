import type { SessionFlags } from '../flags.ts';

/** `screen-companion desktop` */
export async function desktop(flags: SessionFlags): Promise<void> {
  const app = await import('@screen-companion/desktop');
  console.log(app, flags);
}
