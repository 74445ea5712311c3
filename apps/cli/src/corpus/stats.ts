import type { JokeCount } from '@openmic/protocol';
import type { Context, Result } from '../context.ts';
import { table } from '../terminal/format.ts';
import { openCorpus } from './open-corpus.ts';
import { counted } from './wording.ts';

export async function run(context: Context): Promise<Result> {
  using corpus = await openCorpus(context);
  const stats = await corpus.getCorpusStats({}, context.signal);
  const { jokes, withheld, sources, models } = stats;
  const others = jokes - sources.reduce((sum, source) => sum + source.jokes, 0);
  const parts = [
    `${counted(jokes, 'joke')}, ${withheld} withheld from retrieval.`,
    tableOf('SOURCE', others > 0 ? [...sources, { name: '(smaller ones)', jokes: others }] : sources),
    tableOf('EMBEDDED BY', models),
    models.some((model) => model.jokes < jokes - withheld) &&
      'The starter jokes are embedded at their first use. Embed all that the current model lacks with: openmic corpus reembed',
  ];
  return { json: stats, text: parts.filter(Boolean).join('\n\n') };
}

function tableOf(heading: string, counts: JokeCount[]): string {
  return counts.length > 0
    ? table([[heading, 'JOKES'], ...counts.map(({ name, jokes }) => [name, jokes])])
    : '';
}
