export { BRAND_COLOR } from '@screen-companion/drawing';
export { createOverlay, type Overlay, type OverlayOptions } from './create-overlay.ts';
export { drawTargets } from './draw-targets.ts';
