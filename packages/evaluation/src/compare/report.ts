import { type Content, html } from '../report/html.ts';
import {
  absent,
  costTable,
  failureOf,
  percent,
  routesTable,
  scriptOf,
  withInterval,
} from '../report/parts.ts';
import { heading, type Report, type Table } from '../report/report.ts';
import type { Cost } from '../run/account.ts';
import type { Run } from '../run/run.ts';
import type { Estimate } from '../statistics.ts';
import { type Bout, type Comparison, readBouts } from './compare.ts';
import { type CompareFigures, compareFigures, lengthTolerance } from './figures.ts';

export async function compareReport(run: Run, comparison: Comparison): Promise<Report> {
  const bouts = await readBouts(run, comparison);
  const figures = await compareFigures(run, comparison, bouts);
  const { contestants, judges, targetCharacters } = figures;
  const { minSeconds, maxSeconds, style, audience } = comparison;
  return {
    title: `Comparison: ${contestants.map(({ name }) => name).join(', ')}`,
    introduction: [
      `Topics: ${bouts.length}. Each contestant was asked for ${minSeconds} to ${maxSeconds} seconds, about ${targetCharacters} characters.`,
      style && `Style: ${style}.`,
      audience && `Audience: ${audience}.`,
    ].join(' '),
    figures,
    tables: [
      winsTable(figures),
      biasTable(figures),
      costTable([
        ...contestants.map(({ name, cost }): [string, Cost] => [name, cost]),
        ...Object.entries(judges).map(([part, cost]): [string, Cost] => [`judge of ${part}`, cost]),
      ]),
      setsTable(figures),
      showsTable(figures),
      routesTable(contestants.map(({ name, shows }) => [name, shows?.routes ?? []])),
    ],
    details: [heading('The sets, as the judge read them', 'model-judged'), bouts.map(boutOf)],
  };
}

function rateOver(rate: Estimate | undefined): string {
  return rate ? `${withInterval(rate, percent)} of ${rate.count}` : absent;
}

function winsTable({ matches }: CompareFigures): Table {
  return {
    title: 'Wins',
    source: 'model-judged',
    note: 'Each topic is judged blind in both orders, and counts once: 1 if won in both, ½ if split. Rates and intervals are over topics.',
    head: [
      'pair',
      'win rate',
      'won',
      'split',
      'lost',
      'unjudged',
      `lengths within ${percent(lengthTolerance)}`,
      'failed sets as losses',
    ],
    rows: matches.map((match) => [
      `${match.contestant} against ${match.rival}`,
      rateOver(match.winRate),
      match.won,
      match.split,
      match.lost,
      match.unjudged,
      rateOver(match.winRateAtMatchedLength),
      rateOver(match.winRateWithFailures),
    ]),
  };
}

function biasTable({ matches }: CompareFigures): Table {
  return {
    title: "The judge's leanings",
    source: 'model-judged',
    note: 'A judge with no liking for a position picks the first set half the time.',
    head: ['pair', 'picked the first', 'picked the longer'],
    rows: matches.map(({ contestant, rival, firstPositionRate, longerRate }) => [
      `${contestant} against ${rival}`,
      percent(firstPositionRate),
      percent(longerRate),
    ]),
  };
}

function setsTable({ contestants }: CompareFigures): Table {
  return {
    title: 'Lengths and laughs',
    source: 'model-judged',
    note: 'A separate reader points at the lines that get a laugh. Minutes come from the count of characters, at one pace for all.',
    head: ['contestant', 'kind', 'sets', 'failed', 'mean characters', 'laughs a minute', 'ends on a laugh'],
    rows: contestants.map(({ name, kind, sets, failed, characters, laughsPerMinute, endsOnLaugh }) => [
      name,
      kind,
      sets,
      failed,
      characters ? `${Math.round(characters.mean)} (${characters.least} to ${characters.most})` : absent,
      withInterval(laughsPerMinute),
      laughsPerMinute ? `${endsOnLaugh} of ${laughsPerMinute.count}` : absent,
    ]),
  };
}

function showsTable({ contestants }: CompareFigures): Table {
  return {
    title: "OpenMic's shows",
    source: 'model-judged',
    note: 'Code checks the length and both ends of the callback. A stage minute is of the estimate for the script with its pauses and laughs.',
    head: ['contestant', 'approved', 'inside the asked length', 'callback landed', 'laughs a stage minute'],
    rows: contestants.flatMap(({ name, sets, shows }) => {
      if (!shows) return [];
      const counts = [shows.approved, shows.insideLength, shows.callbackLanded];
      return [
        [name, ...counts.map((count) => `${count} of ${sets}`), withInterval(shows.laughsPerStageMinute)],
      ];
    }),
  };
}

function boutOf({ topic, entries, verdicts }: Bout, index: number): Content {
  const judged = Object.entries(verdicts).filter(([, given]) => given.length > 0);
  const outcomes = judged.map(
    ([rival, given]) =>
      `${given.filter(({ winner }) => winner !== rival).length} of ${given.length} against ${rival}`,
  );
  const reasons = judged.flatMap(([rival, given]) =>
    given.map(
      ({ first, winner, reason }) =>
        html`<p>
          <b>Against ${rival}, with ${first} as A: ${winner} wins.</b> <span lang="zh">${reason}</span>
        </p>`,
    ),
  );
  const sets = Object.entries(entries).map(
    ([name, { set, laughs, error }]) =>
      html`<div>
        <h3>${name}</h3>
        ${set ? scriptOf(set, laughs) : failureOf(error)}
      </div>`,
  );
  return html`<details ${index === 0 && 'open'}>
    <summary>${index + 1}. ${topic} <span class="note">${outcomes.join(', ')}</span></summary>
    ${reasons}
    <div class="beside">${sets}</div>
  </details>`;
}
