import { OpenMicError } from '@openmic/errors';

/** Each may hold a megabyte. */
const mostWaiting = 64;

/** Runs a few calls at a time, in the order of their arrival. */
export class Lane {
  readonly #waiting: (() => void)[] = [];
  #free: number;

  constructor(width: number) {
    this.#free = width;
  }

  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#waiting.length >= mostWaiting)
      throw new OpenMicError('rag-busy', 'The rag replica has too many corpus calls waiting.', {
        hint: 'Try again later, or add replicas.',
        retryable: true,
      });
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free++;
    }
  }
}
