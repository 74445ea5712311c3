import { OpenMicError } from '@openmic/errors';

/** Scales an embedding to length 1. One that has no direction is refused, since it would match everything alike. */
export function toUnitLength(values: ArrayLike<number>): Float32Array {
  const vector = Float32Array.from(values);
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  if (length === 0 || !Number.isFinite(length)) throw badEmbedding('a vector that is all zero or not finite');
  return vector.map((value) => value / length);
}

export function badEmbedding(what: string): OpenMicError {
  return new OpenMicError('bad-embedding', `The embedding model returned ${what}.`, {
    hint: 'Check that the model is an embedding model.',
  });
}
