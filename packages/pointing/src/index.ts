export * from './geometry.ts';
export { type MappedPoint, mapPoint, targetAt } from './mapping.ts';
export { frontmost, matchName, type NameMatch, type Place, showsText } from './match-name.ts';
export { boxOfSpan, findRuns, isLabelBreak, lineHeightOf } from './match-runs.ts';
export { LIKENESS, likeness, type Word, wordsOf } from './match-words.ts';
export type * from './scene.ts';
export { createTagParser, type PointTag, parseTags, type TagParser, type TagPart } from './tags.ts';
