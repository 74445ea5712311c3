import type { Workshop } from '@openmic/toolbox';
import { rankedModels } from './catalogue.ts';
import { readChoice } from './choice.ts';
import { ensureHubModel, ModelRefused } from './hub-model.ts';
import type { Job, LocalModel } from './local-model.ts';
import { ensureOwnFolder, findOwnFolder, useOwnFile } from './own-model.ts';
import { findOnShelf } from './shelf.ts';

/**
 * The model for a job, fetched if need be. `choice` is a list name, a hub repository, a GGUF file or a folder, and is
 * never replaced by another model. With no choice, the best cached entry of the job's list is used without touching
 * the network; when none is cached, the best that the hub gives out.
 */
export async function ensureModel(job: Job, workshop: Workshop, choice?: string): Promise<LocalModel> {
  if (!choice) return (await findModel(job, workshop)) ?? fetchBest(job, workshop);
  const chosen = await readChoice(job, choice);
  if (chosen.kind === 'hub') return ensureHubModel(job, chosen.model, workshop);
  return chosen.kind === 'file' ? useOwnFile(job, chosen.path) : ensureOwnFolder(job, chosen.path, workshop);
}

/** What `ensureModel` would return at once. Uses no network and writes nothing; an unusable choice is bad input. */
export async function findModel(
  job: Job,
  workshop: Workshop,
  choice?: string,
): Promise<LocalModel | undefined> {
  if (!choice) {
    const cached = await Promise.all(
      rankedModels(job).map(({ name }) => findOnShelf({ job, name }, workshop)),
    );
    return cached.find((model) => model !== undefined);
  }
  const chosen = await readChoice(job, choice);
  if (chosen.kind === 'hub') return findOnShelf({ job, name: chosen.model.name }, workshop);
  return chosen.kind === 'file' ? useOwnFile(job, chosen.path) : findOwnFolder(job, chosen.path, workshop);
}

async function fetchBest(job: Job, workshop: Workshop): Promise<LocalModel> {
  const models = rankedModels(job);
  const refusals: string[] = [];
  for (const [rank, model] of models.entries()) {
    try {
      return await ensureHubModel(job, model, workshop);
    } catch (error) {
      if (!(error instanceof ModelRefused)) throw error;
      refusals.push(error.message);
      const next = models[rank + 1];
      if (next !== undefined) workshop.notify(`${error.message} Trying the next ${job} model, ${next.name}.`);
    }
  }
  throw new ModelRefused(`No ${job} model is available. ${refusals.join(' ')}`);
}
