import { join } from 'node:path';
import type { TurnContext } from '@openmic/actor';
import { writeWhole } from '@openmic/artifacts';
import { badInput } from '@openmic/errors';
import { Task } from '@openmic/protocol';
import { qa } from '@openmic/qa';
import { markUp } from '@openmic/script';
import { seededRandom } from '@openmic/testing';
import pLimit from 'p-limit';
import type { Result } from '../benchmark.ts';
import { damage, shuffled } from './damage.ts';
import { figuresOf } from './figures.ts';
import type { Original } from './reviewed-set.ts';

export interface GateOptions {
  seed: string;
  /** The folder for `trials.json`. */
  out: string;
  concurrency: number;
  qa: TurnContext;
  writer: TurnContext;
}

/** Puts each original and one damaged copy of it before QA, which is not told which is which. */
export async function runGate(
  originals: Original[],
  options: GateOptions,
  notify: (message: string) => void,
): Promise<Result> {
  const review = qa.handlers[Task.REVIEW];
  if (!review) throw new Error('QA has no handler for a review.');
  const limit = pLimit(options.concurrency);

  /** A failure waits for the other calls, so that their replies are saved for the next run. */
  async function each<T, R>(
    label: string,
    items: T[],
    work: (item: T, index: number) => Promise<R>,
  ): Promise<R[]> {
    let done = 0;
    const results = items.map(async (item, index) => {
      const result = await limit(() => work(item, index));
      notify(`${label} ${++done} of ${items.length}.`);
      return result;
    });
    await Promise.allSettled(results);
    return Promise.all(results);
  }

  const pairs = await each('Damaged', originals, async ({ file, set }, index) => {
    const others = originals.map((other) => other.set).filter((other) => other !== set);
    const random = seededRandom(`${options.seed} ${index}`);
    const copy = await damage(set, index, { others, random, writer: options.writer });
    if (!copy) throw badInput(`No kind of damage changes the set in ${file}.`, 'Leave that file out.');
    return [
      { file, set, damage: undefined },
      { file, set: copy.set, damage: { kind: copy.kind, sectionId: copy.sectionId } },
    ];
  });

  const cases = pairs.flat();
  const order = shuffled([...cases.entries()], seededRandom(options.seed));
  const reviewed = await each('Reviewed', order, async ([place, { set, ...trial }]) => ({
    place,
    ...trial,
    performance: markUp(set.script, set.coaching).split('\n'),
    verdict: await review(set, options.qa),
  }));
  const trials = reviewed.toSorted((a, b) => a.place - b.place);
  const path = join(options.out, 'trials.json');
  await writeWhole(path, `${JSON.stringify(trials, undefined, 2)}\n`);
  notify(`Each set and its verdict are in ${path}`);
  return figuresOf(trials);
}
