export { drawTargets } from './draw-targets.ts';
