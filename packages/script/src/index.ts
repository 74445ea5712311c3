export { acceptedSeconds, charactersPerSecond, targetCharacters, targetSeconds } from './budget.ts';
export { charactersIn, missingEnds, numberLines, says } from './lines.ts';
export type { NumberedLine } from './lines.ts';
export { markUp } from './mark-up.ts';
