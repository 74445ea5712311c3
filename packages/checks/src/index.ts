export { checkSet } from './check-set.ts';
export type { CheckOptions } from './check-set.ts';
