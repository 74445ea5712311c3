import { clock } from '../terminal/format.ts';
import type { Terminal } from '../terminal/terminal.ts';

/** The pace is that of the latest steps, because work that goes on after a stop starts with steps that cost nothing. */
const recentSteps = 10;

/** Gives the function to call after each step, with how many are done in all. */
export function trackProgress(
  terminal: Pick<Terminal, 'status'>,
  label: string,
  total: number,
  now: () => number = Date.now,
): (done: number) => void {
  const steps = [{ done: 0, at: now() }];
  function report(done: number): void {
    const at = now();
    const [since = { done, at }] = steps;
    if (done > 0 && steps.push({ done, at }) > recentSteps) steps.shift();
    const seconds = ((total - done) * (at - since.at)) / (done - since.done) / 1000;
    const left = Number.isFinite(seconds) ? `, about ${clock(seconds)} left` : '';
    terminal.status(
      done < total ? `${label}: ${Math.floor((100 * done) / total)}% (${done} of ${total})${left}` : '',
    );
  }
  report(0);
  return report;
}
