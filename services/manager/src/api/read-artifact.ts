import type { ArtifactStore } from '@openmic/artifacts';
import { badInput, OpenMicError } from '@openmic/errors';
import type { Show } from '@openmic/protocol';
import { NotFound } from '../errors.ts';

const chunkBytes = 256 * 1024;

/** One file of the show's rendering, from an offset. The store is read only as fast as the chunks are taken. */
export async function* readArtifact(
  artifacts: ArtifactStore,
  show: Show,
  { name, key, offset }: { name: string; key: string; offset: number },
): AsyncGenerator<Uint8Array> {
  const artifact = show.rendering?.artifacts.find((candidate) => candidate.name === name);
  if (key !== '' && key !== artifact?.key) {
    throw new OpenMicError('missing-artifact', `That ${name} of show ${show.id} has been replaced.`, {
      hint: `Fetch the new files with: openmic resume ${show.id}`,
    });
  }
  const hint = `Make it with: openmic render ${show.id}`;
  if (!artifact) throw new NotFound(`Show ${show.id} has no file ${JSON.stringify(name)}.`, hint);
  const content: AsyncIterable<Uint8Array> | undefined = await artifacts.open(artifact.key);
  if (!content)
    throw new OpenMicError('missing-artifact', `The stored ${name} of show ${show.id} is gone.`, { hint });

  let position = 0;
  for await (const bytes of content) {
    for (let start = Math.max(0, offset - position); start < bytes.length; start += chunkBytes)
      yield bytes.subarray(start, start + chunkBytes);
    position += bytes.length;
  }
  if (offset > position)
    throw badInput(`The offset ${offset} is past the end of ${name}, which has ${position} bytes.`);
}
