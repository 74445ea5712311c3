import { scoreSet, type Scores } from '../judging/scores.ts';
import type { Run } from '../run/run.ts';
import type { Commission, Entry, Writer } from '../writing/entry.ts';

export const sweepParts = ['write', 'scores'] as const;
export type SweepPart = (typeof sweepParts)[number];
export const sweepPlace = 'sets';

/** Weighted totals by the writer's temperature, from the paper's Table 1. */
export const paperTotals = new Map([
  [0.1, 90.15],
  [0.3, 77.48],
  [0.5, 75.95],
  [0.7, 85.15],
  [0.9, 77.3],
]);

export interface Sweep extends Commission {
  topics: string[];
  temperatures: number[];
  repeats: number;
}

export interface Trial extends Entry {
  topic: string;
  temperature: number;
  repeat: number;
  scores: Scores | undefined;
  error: string | undefined;
}

/** Does what is missing, and gives every trial. All temperatures get a show before any gets its next. */
export async function sweep(
  run: Run,
  { topics, temperatures, repeats }: Sweep,
  { write, scores: judging }: { write: Writer | undefined; scores: boolean },
): Promise<Trial[]> {
  const judge = judging ? await run.judgeOf('scores') : undefined;

  async function trial(topic: string, index: number, temperature: number, repeat: number): Promise<Trial> {
    const key = `t${String(temperature).replace('.', '_')}-${index + 1}-${repeat}`;
    const directory = `${sweepPlace}/${key}`;
    const label = `${topic} at ${temperature}, repeat ${repeat}`;
    const writing = { lane: 'write', label, file: `${directory}/entry.json` };
    const scoring = { lane: 'judge', label: `scores of ${label}`, file: `${directory}/scores.json` };

    const entry = await (write
      ? run.attempt(writing, () => write({ topic, key, directory, temperature }))
      : run.folder.read<Entry>(writing.file));
    const set = entry?.set;
    const scores = await (judge && set
      ? run.attempt(scoring, () => scoreSet(judge, set))
      : run.folder.read<Scores>(scoring.file));
    const error = entry ? entry.failure : await run.lastError(writing.file);
    return { ...entry, topic, temperature, repeat, scores, error };
  }

  return Promise.all(
    Array.from({ length: repeats }, (_, repeat) =>
      topics.map((topic, index) =>
        temperatures.map((temperature) => trial(topic, index, temperature, repeat + 1)),
      ),
    ).flat(2),
  );
}
