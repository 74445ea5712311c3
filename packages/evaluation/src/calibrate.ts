import { createHash } from 'node:crypto';
import { chunk, mean } from 'simple-statistics';
import { rateJokes } from './judging/jokes.ts';
import { html } from './report/html.ts';
import { costTable, withInterval } from './report/parts.ts';
import { heading, type Report, tableOf } from './report/report.ts';
import type { Run } from './run/run.ts';
import { estimateRankCorrelation } from './statistics.ts';

export interface RatedJoke {
  text: string;
  rating: number;
}

/** Distinct jokes in an order that only the seed and their texts decide. */
export function sampleJokes(jokes: RatedJoke[], limit: number, seed: number): RatedJoke[] {
  return [...Map.groupBy(jokes, ({ text }) => text)]
    .map(([text, copies]) => ({
      joke: { text, rating: mean(copies.map(({ rating }) => rating)) },
      lot: createHash('sha256').update(`${seed} ${text}`).digest().readUIntBE(0, 6),
    }))
    .toSorted((a, b) => a.lot - b.lot)
    .slice(0, limit)
    .map(({ joke }) => joke);
}

/** The judge sees the jokes, and never their ratings. */
export async function calibrate(run: Run, name: string, sample: RatedJoke[], batch: number): Promise<Report> {
  const judge = await run.judgeOf('jokes');
  const batches = chunk(sample, batch).map(async (jokes, index) => {
    const job = { lane: 'judge', label: `batch ${index + 1}`, file: `batches/${index + 1}.json` };
    const marks = await run.attempt(job, () =>
      rateJokes(
        judge,
        jokes.map(({ text }) => text),
      ),
    );
    return jokes.flatMap((joke, at) => (marks?.[at] ? [{ ...joke, ...marks[at] }] : []));
  });
  const rated = (await Promise.all(batches)).flat();
  const ratings = rated.map(({ rating }) => rating);
  const figures = {
    sampled: sample.length,
    judged: rated.length,
    judge: estimateRankCorrelation(
      ratings,
      rated.map(({ score }) => score),
    ),
    length: estimateRankCorrelation(
      ratings,
      rated.map(({ text }) => Array.from(text).length),
    ),
    cost: await run.judgeAccount('jokes').cost(),
  };
  const twoPlaces = (value: number): string => value.toFixed(2);
  const jokes = tableOf({
    head: ['rating', 'judge', 'reason', 'joke'],
    rows: rated.map(({ rating, score, reason, text }) => [rating, score, reason, text]),
  });

  return {
    title: `Calibration: ${name}`,
    introduction: `The judge rated ${rated.length} of ${sample.length} sampled jokes, ${batch} a request.`,
    figures,
    tables: [
      {
        title: "Rank correlation with the file's ratings",
        source: 'model-judged',
        note: "0 is no relation, and 1 the same order. A judge that does no better than a joke's length tells little. There is no figure if one side is constant.",
        head: ['predictor', 'Spearman', 'jokes'],
        rows: [
          ['the judge', withInterval(figures.judge, twoPlaces), rated.length],
          ["the joke's length", withInterval(figures.length, twoPlaces), rated.length],
        ],
      },
      costTable([['judge', figures.cost]]),
    ],
    details: [
      heading('The sample', 'model-judged'),
      html`<details>
        <summary>Each joke</summary>
        ${jokes}
      </details>`,
    ],
  };
}
