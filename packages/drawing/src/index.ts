export type { Cues, StageEvent } from './cues.ts';
export { paintSprite, pixelsOf } from './raster.ts';
export { BRAND_COLOR, FONT_FAMILY, type Pen, type Sprite } from './sprite.ts';
export { createStage, type Stage, type StageFrame, type StageOptions, type StageView } from './stage.ts';
export { stillSprites } from './still.ts';
