import { badInput, OpenMicError } from '@openmic/errors';
import type { CorpusCalls } from '@openmic/protocol';
import type { StartedModel } from './wire.ts';

export interface Fleet {
  /** The one that a replica started with last comes first. */
  models(signal: AbortSignal): Promise<(StartedModel & { served: boolean })[]>;
  /** Calls that only this model's replicas answer. */
  corpusOf(model: string): CorpusCalls;
}

/** The two calls whose outcome would depend on which replica got them while the replicas' models differ. */
export function reembedding(fleet: Fleet): Pick<CorpusCalls, 'reembedJokes' | 'dropOldVectors'> {
  /** A model whose replicas are still starting, or are all down for a moment, may be the one that is wanted. */
  async function servedModels(signal: AbortSignal): Promise<[StartedModel, ...StartedModel[]]> {
    const models = await fleet.models(signal);
    const [first, ...others] = models.filter(({ served }) => served);
    if (!first)
      throw new OpenMicError('rag-stopping', 'The rag replicas are being replaced.', { retryable: true });
    const latest = models[0]?.name;
    if (first.name === latest) return [first, ...others];
    throw new OpenMicError(
      'mixed-models',
      `The last rag replica to start had the embedding model ${latest}, but none that is ready has it.`,
      { hint: `Wait until one is; or, to keep ${first.name}, restart one of its replicas.` },
    );
  }

  async function neediestModel(signal: AbortSignal): Promise<string> {
    return (await servedModels(signal)).reduce((a, b) => (b.unembedded > a.unembedded ? b : a)).name;
  }

  return {
    /** A pass keeps to one model, and ends well only if no running model lacks a vector. */
    async reembedJokes({ pageToken }, signal) {
      const [model, after] = pageToken === '' ? [await neediestModel(signal), ''] : readToken(pageToken);
      const step = await fleet.corpusOf(model).reembedJokes({ pageToken: after }, signal);
      if (step.nextPageToken !== '') return { ...step, nextPageToken: tokenOf(model, step.nextPageToken) };
      const lacking = (await servedModels(signal)).find(({ unembedded }) => unembedded > 0);
      if (!lacking) return step;
      throw new OpenMicError(
        'reembed-unfinished',
        `${lacking.unembedded} jokes still have no vector of ${lacking.name}, which a rag replica uses.`,
        { hint: 'Finish with: openmic corpus reembed' },
      );
    },

    async dropOldVectors(request, signal) {
      const served = await servedModels(signal);
      if (served.length === 1) return fleet.corpusOf(served[0].name).dropOldVectors(request, signal);
      const names = served.map(({ name }) => name).join(' and ');
      throw new OpenMicError('mixed-models', `The rag replicas use ${names}, so no vectors were dropped.`, {
        hint: 'Drop them once every replica has the same embedding model.',
      });
    },
  };
}

function tokenOf(model: string, after: string): string {
  return `${Buffer.from(model).toString('base64url')}.${after}`;
}

function readToken(token: string): [model: string, after: string] {
  const [, model, after] = /^([\w-]+)\.(.+)$/s.exec(token) ?? [];
  if (!model || !after) throw badInput('The page token is not one that this server gave.');
  return [Buffer.from(model, 'base64url').toString(), after];
}
