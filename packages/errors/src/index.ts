export { badInput, describeError, OpenMicError } from './openmic-error.ts';
export type { OpenMicErrorOptions } from './openmic-error.ts';
export { redact } from './redact.ts';
