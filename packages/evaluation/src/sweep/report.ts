import { type Content, html } from '../report/html.ts';
import {
  absent,
  costTable,
  failureOf,
  reasonsOf,
  routesTable,
  scriptOf,
  withInterval,
} from '../report/parts.ts';
import { heading, type Report } from '../report/report.ts';
import { Account } from '../run/account.ts';
import type { Run } from '../run/run.ts';
import { estimateMean } from '../statistics.ts';
import { routesByRound } from '../writing/routes.ts';
import { sweepPlot } from './plot.ts';
import { paperTotals, type Sweep, sweepPlace, type Trial } from './sweep.ts';

/** It also saves the plot as a file of its own. */
export async function sweepReport(run: Run, options: Sweep, trials: Trial[]): Promise<Report> {
  const points = options.temperatures.map((temperature) => {
    const own = trials.filter((trial) => trial.temperature === temperature);
    const totals = own.flatMap(({ scores }) => scores?.total ?? []);
    return {
      temperature,
      total: estimateMean(totals),
      totals,
      paper: paperTotals.get(temperature),
      shows: own.length,
      failed: own.filter(({ error }) => error).length,
      approved: own.filter(({ show }) => show?.approved).length,
    };
  });
  const routes = routesByRound(trials.flatMap(({ show }) => show ?? []));
  const cost = await new Account(run.folder, sweepPlace).cost();
  const judgeCost = await run.judgeAccount('scores').cost();
  const plot = sweepPlot(points);
  await run.folder.saveText('sweep.svg', `${plot.source}\n`);

  return {
    title: "Sweep of the writer's temperature",
    introduction: `Topics: ${options.topics.length}. Repeats: ${options.repeats}. Each show was asked for ${options.minSeconds} to ${options.maxSeconds} seconds.`,
    figures: { temperatures: points, routes, cost, judgeCost },
    plot,
    tables: [
      {
        title: 'Weighted totals',
        source: 'model-judged',
        note: "Means are over the scored shows. The paper had another writer and another judge, so compare the curve's shape and not its height.",
        head: ['temperature', 'mean', 'the paper', 'shows', 'scored', 'failed', 'approved'],
        rows: points.map(({ temperature, total, totals, paper, shows, failed, approved }) => [
          temperature,
          withInterval(total),
          paper?.toFixed(2) ?? absent,
          shows,
          totals.length,
          failed,
          approved,
        ]),
      },
      routesTable([['all', routes]]),
      costTable([
        ['shows', cost],
        ['judge', judgeCost],
      ]),
    ],
    details: [
      heading('The sets, as the judge read them', 'model-judged'),
      trials.toSorted((a, b) => a.temperature - b.temperature).map(trialOf),
    ],
  };
}

function trialOf({ topic, temperature, repeat, set, scores, error }: Trial): Content {
  const body = set
    ? html`<div class="beside">
        <div>${scriptOf(set, undefined)}</div>
        <div>${reasonsOf(scores)}</div>
      </div>`
    : failureOf(error);
  return html`<details ${error !== undefined && 'open'}>
    <summary>
      ${temperature}: ${topic}, repeat ${repeat} <span class="note">${scores?.total.toFixed(2)}</span>
    </summary>
    ${body}
  </details>`;
}
