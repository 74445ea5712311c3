import type { Corpus } from '@openmic/rag';
import type { Context } from '../context.ts';
import { connect } from '../remote/connect.ts';

/** The cluster embeds, so this needs no model and no home. */
export async function openRemoteCorpus(context: Context): Promise<Corpus & Disposable> {
  const client = await connect(context);
  return { ...client.corpus, [Symbol.dispose]: () => client[Symbol.dispose]() };
}
