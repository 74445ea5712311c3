import { z } from 'zod';

export const text = z.string().optional();

// Anything else cannot go in an HTTP header, and the error from trying would quote the key.
export const key = z
  .string()
  .regex(/^[!-~]+$/, 'must be ASCII with no spaces')
  .optional();

export function number(
  min: number,
  max: number,
  kind: 'whole number' | 'number' = 'whole number',
): z.ZodOptional<z.ZodType<number, string>> {
  const error = `must be a ${kind} from ${min} to ${max}`;
  return z
    .string()
    .regex(kind === 'number' ? /^\d*\.?\d+$/ : /^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(min, error).max(max, error))
    .optional();
}
