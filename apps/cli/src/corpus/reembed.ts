import type { Context, Result } from '../context.ts';
import { openCorpus } from './open-corpus.ts';
import { trackProgress } from './progress.ts';
import { counted } from './wording.ts';

/** Each page is saved as it is done, so a second run embeds only what the first did not. */
export async function run(context: Context, _: string, flags: { dropOld?: boolean }): Promise<Result> {
  const { terminal, signal } = context;
  using corpus = await openCorpus(context);
  const before = await corpus.getCorpusStats({}, signal);
  const report = trackProgress(terminal, 'Embedding', before.jokes);

  let [seen, embedded, pageToken, embeddingModel] = [0, 0, '', ''];
  do {
    const step = await corpus.reembedJokes({ pageToken }, signal).catch((error: unknown) => {
      terminal.say(`Stopped after ${seen} of ${before.jokes} jokes. The same command goes on from there.`);
      throw error;
    });
    ({ embeddingModel, nextPageToken: pageToken } = step);
    embedded += step.embedded;
    report((seen += step.seen));
  } while (pageToken !== '');

  const { droppedModels } = flags.dropOld ? await corpus.dropOldVectors({}, signal) : { droppedModels: [] };
  const oldModels = flags.dropOld
    ? []
    : before.models.map(({ name }) => name).filter((name) => name !== embeddingModel);
  const lines = [
    `Embedded ${counted(embedded, 'joke')} with ${embeddingModel}.`,
    droppedModels.length > 0 && `Dropped the vectors of ${droppedModels.join(', ')}.`,
    oldModels.length > 0 &&
      `The vectors of ${oldModels.join(', ')} are kept. Drop them with: openmic corpus reembed --drop-old`,
  ];
  return {
    json: { embeddingModel, embedded, oldModels, droppedModels },
    text: lines.filter(Boolean).join('\n'),
  };
}
