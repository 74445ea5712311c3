export { convert } from './convert.ts';
export type { Conversion, Failure } from './convert.ts';
export { readRoutines } from './read-routines.ts';
export type { Routine } from './routine.ts';
