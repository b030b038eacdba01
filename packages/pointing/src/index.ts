export * from './geometry.ts';
export { frontmost, matchName, type NameMatch, type Place, showsText } from './match-name.ts';
export { boxOfSpan, findRuns, isLabelBreak } from './match-runs.ts';
export { LIKENESS, likeness, type Word, wordsOf } from './match-words.ts';
export type * from './scene.ts';
