import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { badInput } from '@openmic/errors';
import { catalogue, type HubModel } from './catalogue.ts';
import type { Job } from './local-model.ts';

export type Choice = { kind: 'hub'; model: HubModel } | { kind: 'file' | 'folder'; path: string };

const repositoryPattern = /^(?<repository>\w[\w.-]*\/\w[\w.-]*)(?::(?<quantisation>\w+))?$/;

/** A list name wins over a path of the same spelling, and an existing path over a hub repository. */
export async function readChoice(job: Job, text: string): Promise<Choice> {
  const listed = catalogue[job].find((model) =>
    [model.name, model.repository].some((name) => name.toLowerCase() === text.toLowerCase()),
  );
  if (listed !== undefined) return { kind: 'hub', model: listed };

  // A value from .env has met no shell that would expand the tilde.
  const path = text.startsWith('~/') ? resolve(homedir(), text.slice(2)) : resolve(text);
  const stats = await stat(path).catch(() => undefined);
  if (stats !== undefined) return { kind: stats.isDirectory() ? 'folder' : 'file', path };

  const { repository, quantisation } = repositoryPattern.exec(text)?.groups ?? {};
  if (repository !== undefined && !/\.gguf$/i.test(text)) {
    return { kind: 'hub', model: { name: text, repository, quantisation: quantisation?.toUpperCase() } };
  }
  const names = catalogue[job].map((model) => model.name).join(', ');
  throw badInput(
    `The ${job} model ${JSON.stringify(text)} is not a listed name, a hub repository or an existing path.`,
    `Use ${names}, a repository as owner/name, or the path of a ${job === 'chat' ? 'GGUF file or a ' : ''}folder.`,
  );
}
