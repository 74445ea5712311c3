import { z } from 'zod';

/** A string that must say something. Its description appears in the prompt. */
export function text(description: string): z.ZodString {
  return z.string().trim().min(1).describe(description);
}

/** A position in a numbered list of `count` things. */
export function position(count: number, description: string): z.ZodInt {
  return z.int().min(1).max(Math.max(1, count)).describe(description);
}
