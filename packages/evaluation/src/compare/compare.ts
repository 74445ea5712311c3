import type { ChatModel } from '@openmic/model-client';
import { countLaughs, type Laughs } from '../judging/laughs.ts';
import { choose } from '../judging/pair.ts';
import type { Run } from '../run/run.ts';
import type { Commission, Entry, Writer } from '../writing/entry.ts';

export const orders = ['first-order', 'second-order'] as const;
export const judgedParts = [...orders, 'laughs'] as const;
export const compareParts = ['write', ...judgedParts] as const;
export type ComparePart = (typeof compareParts)[number];
type Order = (typeof orders)[number];

export interface Comparison extends Commission {
  topics: string[];
  /** The first meets each of the others. */
  contestants: { name: string; kind: string }[];
}

export interface PairVerdict {
  /** Who was shown as A. */
  first: string;
  winner: string;
  reason: string;
}

/** One topic, with what is saved for it so far. */
export interface Bout {
  topic: string;
  entries: Record<string, Entry & { laughs: Laughs | undefined; error: string | undefined }>;
  /** By the first contestant's rival. */
  verdicts: Record<string, PairVerdict[]>;
}

export const topicKey = (index: number): string => String(index + 1).padStart(2, '0');
export const placeOf = (name: string): string => `sets/${name}`;
const directoryOf = (name: string, index: number): string => `${placeOf(name)}/${topicKey(index)}`;
const entryFile = (name: string, index: number): string => `${directoryOf(name, index)}/entry.json`;
const laughsFile = (name: string, index: number): string => `${directoryOf(name, index)}/laughs.json`;
const verdictFile = (rival: string, index: number, order: Order): string =>
  `verdicts/${rival}/${topicKey(index)}-${order}.json`;

/** Does what is missing of the chosen parts. Contestants that have no writer here hand in nothing new. */
export async function compare(
  run: Run,
  comparison: Comparison,
  parts: readonly ComparePart[],
  writers: Map<string, Writer>,
): Promise<void> {
  const { topics, contestants, audience } = comparison;
  const judges = new Map<ComparePart, ChatModel>();
  for (const part of judgedParts) if (parts.includes(part)) judges.set(part, await run.judgeOf(part));

  await Promise.all(
    [...writers].flatMap(([name, write]) =>
      topics.map((topic, index) =>
        run.attempt({ lane: name, label: `${name} on ${topic}`, file: entryFile(name, index) }, () =>
          write({ topic, key: topicKey(index), directory: directoryOf(name, index) }),
        ),
      ),
    ),
  );

  const [subject = '', ...rivals] = contestants.map(({ name }) => name);
  const jobs: Promise<unknown>[] = [];
  for (const [index, { topic, entries }] of (await readBouts(run, comparison)).entries()) {
    for (const [turn, order] of orders.entries()) {
      const judge = judges.get(order);
      for (const rival of rivals) {
        // Who goes first alternates by topic, so that a judge who is given only one order favours nobody.
        const [first, second] = (index + turn) % 2 === 0 ? [subject, rival] : [rival, subject];
        const [a, b] = [entries[first]?.set, entries[second]?.set];
        if (!judge || !a || !b) continue;
        const job = { lane: rival, label: `${order} against ${rival} on ${topic}` };
        jobs.push(
          run.attempt<PairVerdict>({ ...job, file: verdictFile(rival, index, order) }, async () => {
            const { reason, winner } = await choose(judge, { topic, audience }, [a, b]);
            return { first, reason, winner: winner === 'A' ? first : second };
          }),
        );
      }
    }
    const reader = judges.get('laughs');
    for (const [name, { set }] of Object.entries(entries)) {
      if (!reader || !set) continue;
      const job = { lane: name, label: `laughs of ${name} on ${topic}`, file: laughsFile(name, index) };
      jobs.push(run.attempt(job, () => countLaughs(reader, set)));
    }
  }
  await Promise.all(jobs);
}

export async function readBouts(run: Run, { topics, contestants }: Comparison): Promise<Bout[]> {
  const { folder } = run;
  const bouts: Bout[] = [];
  for (const [index, topic] of topics.entries()) {
    const bout: Bout = { topic, entries: {}, verdicts: {} };
    for (const [place, { name }] of contestants.entries()) {
      const entry = await folder.read<Entry>(entryFile(name, index));
      bout.entries[name] = {
        ...entry,
        laughs: await folder.read(laughsFile(name, index)),
        error: entry ? entry.failure : await run.lastError(entryFile(name, index)),
      };
      if (place === 0) continue;
      const verdicts = orders.map((order) => folder.read<PairVerdict>(verdictFile(name, index, order)));
      bout.verdicts[name] = (await Promise.all(verdicts)).filter((verdict) => verdict !== undefined);
    }
    bouts.push(bout);
  }
  return bouts;
}
