import { bisect, mean, sampleCorrelation, sampleStandardDeviation } from 'simple-statistics';

/** A figure from `count` independent cases, with its 95% interval when there are enough of them. */
export interface Estimate {
  value: number;
  count: number;
  interval: [low: number, high: number] | undefined;
}

const z = 1.959964;

/**
 * Wilson's interval. A case may score anything from 0 to 1: such a score varies no more than a win or a loss does, so
 * the interval errs on the wide side.
 */
export function estimateRate(scores: number[]): Estimate | undefined {
  const count = scores.length;
  if (count === 0) return undefined;
  const value = mean(scores);
  const centre = value + z ** 2 / (2 * count);
  const reach = z * Math.sqrt((value * (1 - value)) / count + z ** 2 / (4 * count ** 2));
  const scale = 1 + z ** 2 / count;
  return {
    value,
    count,
    interval: [Math.max(0, (centre - reach) / scale), Math.min(1, (centre + reach) / scale)],
  };
}

/** Student's interval. */
export function estimateMean(values: number[]): Estimate | undefined {
  const count = values.length;
  if (count === 0) return undefined;
  const value = mean(values);
  if (count === 1) return { value, count, interval: undefined };
  const reach = (criticalT(count - 1) * sampleStandardDeviation(values)) / Math.sqrt(count);
  return { value, count, interval: [value - reach, value + reach] };
}

/** Spearman's, with Bonett and Wright's interval. There is none when either side is constant. */
export function estimateRankCorrelation(xs: number[], ys: number[]): Estimate | undefined {
  if (new Set(xs).size < 2 || new Set(ys).size < 2) return undefined;
  const count = xs.length;
  const value = Math.max(-1, Math.min(1, sampleCorrelation(ranks(xs), ranks(ys))));
  if (count < 4) return { value, count, interval: undefined };
  const reach = z * Math.sqrt((1 + value ** 2 / 2) / (count - 3));
  return {
    value,
    count,
    interval: [Math.tanh(Math.atanh(value) - reach), Math.tanh(Math.atanh(value) + reach)],
  };
}

/** Tied values share the mean of their ranks. */
function ranks(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

/** Inverts the finite series for P(|T| < t): Abramowitz and Stegun, 26.7.3 and 26.7.4. */
function criticalT(freedom: number): number {
  const odd = freedom % 2;
  const within = (t: number): number => {
    const angle = Math.atan(t / Math.sqrt(freedom));
    let series = 0;
    for (let power = odd, term = Math.cos(angle) ** odd; power <= freedom - 2; power += 2) {
      series += term;
      term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
    }
    return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
  };
  return bisect((t) => within(t) - 0.95, 1, 13, 100, 1e-9);
}
