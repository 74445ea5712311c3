import type { BlindText } from '../blind-text.ts';
import type { Laughs } from '../judging/laughs.ts';
import { dimensions, type Scores, weights } from '../judging/scores.ts';
import type { Cost } from '../run/account.ts';
import type { Estimate } from '../statistics.ts';
import { type QaRoute, qaRoutes } from '../writing/entry.ts';
import { type Content, html } from './html.ts';
import { type Table, tableOf } from './report.ts';

export const absent = '–';

export function percent(share: number | undefined): string {
  return share === undefined ? absent : `${Number((100 * share).toFixed(1))}%`;
}

export function withInterval(
  estimate: Estimate | undefined,
  format = (value: number): string => value.toFixed(1),
): string {
  if (!estimate) return absent;
  const { value, interval } = estimate;
  return interval ? `${format(value)} [${interval.map((end) => format(end)).join(', ')}]` : format(value);
}

export function costTable(costs: [who: string, cost: Cost][]): Table {
  const whole = (amount: number): string => amount.toLocaleString('en');
  return {
    title: 'Cost',
    source: 'counted by code',
    note: 'Totals for the run, with calls that were repeated. ≈ marks tokens estimated for an endpoint that gave no counts.',
    head: [
      'who',
      'models',
      'calls',
      'characters read',
      'characters written',
      'tokens read',
      'tokens written',
    ],
    rows: costs
      .filter(([, { calls }]) => calls > 0)
      .map(([who, cost]) => [
        who,
        cost.models.join(', '),
        ...[cost.calls, cost.charactersRead, cost.charactersWritten].map(whole),
        ...[cost.tokensRead, cost.tokensWritten].map(
          (tokens) => (cost.tokensEstimated ? '≈' : '') + whole(tokens),
        ),
      ]),
  };
}

export function routesTable(routes: [who: string, rounds: Record<QaRoute, number>[]][]): Table {
  return {
    title: 'QA routes',
    source: 'model-judged',
    note: "Where QA's verdict pointed: finish, retrieve again, rewrite, or both. At the round limit no further round follows.",
    head: ['shows', 'round', ...qaRoutes],
    rows: routes.flatMap(([who, rounds]) =>
      rounds.map((counts, index) => [who, index + 1, ...qaRoutes.map((route) => counts[route])]),
    ),
  };
}

export function scriptOf(set: BlindText, laughs: Laughs | undefined): Content {
  const lines = set.lines.map((line, index) =>
    laughs?.lines.includes(index + 1) ? html`<li class="laugh">${line}</li>` : html`<li>${line}</li>`,
  );
  const counted =
    laughs && `, ${laughs.lines.length} laughs (shaded), ${laughs.perMinute.toFixed(1)} a minute`;
  return html`<p class="note">${set.characters} characters${counted}</p>
    <ol lang="zh">
      ${lines}
    </ol>`;
}

export function reasonsOf(scores: Scores | undefined): Content {
  if (!scores) return html`<p class="note">Not scored yet.</p>`;
  return tableOf({
    head: ['dimension', 'weight', 'score', 'reason'],
    rows: dimensions.map((name) => [name, `${weights[name]}%`, scores[name].score, scores[name].reason]),
  });
}

export function failureOf(error: string | undefined): Content {
  return error ? html`<p class="failure">Failed: ${error}</p>` : html`<p class="note">Not written yet.</p>`;
}
