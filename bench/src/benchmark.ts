import type { Workshop } from '@openmic/toolbox';

export interface Result {
  /** Printed as the last line. */
  figures: object;
  passed: boolean;
}

/** Throws a `bad-input` error for flags that it does not take, before it starts anything. */
export type Benchmark = (args: string[], workshop: Workshop) => Promise<Result>;
