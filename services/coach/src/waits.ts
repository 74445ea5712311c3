export type LaughSize = 'small' | 'medium' | 'big';

/** In milliseconds: the pause before a punchline, and the wait for its laugh. */
export type Waits = Record<LaughSize, { pause: number; laugh: number }>;

const unhurried: Waits = {
  small: { pause: 400, laugh: 1100 },
  medium: { pause: 550, laugh: 1700 },
  big: { pause: 800, laugh: 2600 },
};

/** What a set can spend on laughter for each spoken character, and still keep near the pace of its budget. */
const laughMsPerCharacter = 65;
/** The crowd's laugh is as big as its wait is long, and any less would leave only chuckles. */
const shortestShare = 0.75;
const stepMs = 50;

/**
 * Where laughs come thick, a comic rides the lesser ones and still waits out the big ones. Otherwise the funniest sets
 * would overrun, and lose jokes to QA's cuts.
 */
export function waitsFor(laughs: LaughSize[], characters: number): Waits {
  const total = (sizes: LaughSize[]): number => sizes.reduce((sum, size) => sum + unhurried[size].laugh, 0);
  const lesser = total(laughs.filter((size) => size !== 'big'));
  const over = total(laughs) - characters * laughMsPerCharacter;
  if (over <= 0 || lesser === 0) return unhurried;

  const share = Math.max(shortestShare, 1 - over / lesser);
  const shorter = (ms: number): number => Math.ceil((ms * share) / stepMs) * stepMs;
  const ridden = ({ pause, laugh }: Waits[LaughSize]) => ({ pause: shorter(pause), laugh: shorter(laugh) });
  return { small: ridden(unhurried.small), medium: ridden(unhurried.medium), big: unhurried.big };
}
