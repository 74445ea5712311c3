/** Repeats up to this many tokens are free: names, set phrases, a callback. */
const freeLength = 4;
const firstPenalty = 0.8;
const growth = 1.75;
const longestMeasured = 16;

/**
 * The DRY penalty: for each token that would extend a passage already written, the amount to take off its logit,
 * which grows exponentially with the passage. Unlike a penalty on single tokens, it leaves 的, 了 and 我 alone.
 * A passage never spans a token that `isBoundary`, and such tokens go free, so JSON's own repeats cost nothing.
 */
export function repetitionPenalties<Token>(
  written: readonly Token[],
  isBoundary: (token: Token) => boolean,
): Map<Token, number> {
  const penalties = new Map<Token, number>();
  const tail = written.slice(-longestMeasured).toReversed();
  const boundary = tail.findIndex(isBoundary);
  const passage = boundary < 0 ? tail : tail.slice(0, boundary);
  for (const [position, next] of written.entries()) {
    let length = 0;
    while (length < passage.length && written[position - 1 - length] === passage[length]) length++;
    if (length < freeLength || isBoundary(next)) continue;
    penalties.set(next, Math.max(penalties.get(next) ?? 0, firstPenalty * growth ** (length - freeLength)));
  }
  return penalties;
}
