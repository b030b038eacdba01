import { fileURLToPath } from 'node:url';

/** The path of a file that the demo uses. */
export const demoFile = (name: string) => fileURLToPath(new URL(`../demo/${name}`, import.meta.url));
