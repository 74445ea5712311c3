import type { BlindText } from './blind-text.ts';
import { countLaughs } from './judging/laughs.ts';
import { dimensions, scoreSet } from './judging/scores.ts';
import { html } from './report/html.ts';
import { absent, costTable, reasonsOf, scriptOf } from './report/parts.ts';
import { heading, type Report } from './report/report.ts';
import type { Run } from './run/run.ts';

/** Scores each set, and has its laughs counted by a question of their own. */
export async function judgeSets(run: Run, named: { name: string; set: BlindText }[]): Promise<Report> {
  const judge = await run.judgeOf('scores');
  const judged = await Promise.all(
    named.map(async ({ name, set }, index) => {
      const job = (part: string) => ({
        lane: 'judge',
        label: `${part} of ${name}`,
        file: `sets/${index + 1}/${part}.json`,
      });
      const [scores, laughs] = await Promise.all([
        run.attempt(job('scores'), () => scoreSet(judge, set)),
        run.attempt(job('laughs'), () => countLaughs(judge, set)),
      ]);
      return { name, set, scores, laughs };
    }),
  );
  const cost = await run.judgeAccount('scores').cost();

  return {
    title: 'Judged sets',
    introduction: 'A judge scores five dimensions from 0 to 100, and code weighs them into the total.',
    figures: { sets: judged.map(({ set, ...rest }) => ({ ...rest, characters: set.characters })), cost },
    tables: [
      {
        title: 'Scores',
        source: 'model-judged',
        head: ['set', 'total', ...dimensions, 'laughs a minute', 'ends on a laugh'],
        rows: judged.map(({ name, scores, laughs }) => [
          name,
          scores?.total.toFixed(2) ?? absent,
          ...dimensions.map((dimension) => scores?.[dimension].score ?? absent),
          laughs?.perMinute.toFixed(1) ?? absent,
          laughs ? (laughs.endsOnLaugh ? 'yes' : 'no') : absent,
        ]),
      },
      costTable([['judge', cost]]),
    ],
    details: [
      heading('The sets, as the judge read them', 'model-judged'),
      judged.map(
        ({ name, set, scores, laughs }) =>
          html`<details open>
            <summary>${name}</summary>
            <div class="beside">
              <div>${scriptOf(set, laughs)}</div>
              <div>${reasonsOf(scores)}</div>
            </div>
          </details>`,
      ),
    ],
  };
}
