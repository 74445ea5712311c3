import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type Artifact, Show } from '@openmic/protocol';

/** A finished show, with the SHA-256 of each rendered file. */
export interface ShowResult {
  show: Show;
  files: Record<string, string>;
}

export async function resultOf(
  show: Show,
  open: (artifact: Artifact) => AsyncIterable<Uint8Array> | Promise<AsyncIterable<Uint8Array>>,
): Promise<ShowResult> {
  const files: ShowResult['files'] = {};
  for (const artifact of show.rendering?.artifacts ?? []) {
    const hash = createHash('sha256');
    for await (const chunk of await open(artifact)) hash.update(chunk);
    files[artifact.name] = hash.digest('hex');
  }
  return { show, files };
}

/** The names of the parts that differ. Everything counts but ids, times and the records of attempts. */
export function differences(one: ShowResult, other: ShowResult): string[] {
  const [left, right] = [comparable(one), comparable(other)];
  return Object.keys({ ...left, ...right }).filter((part) => !isDeepStrictEqual(left[part], right[part]));
}

function comparable({ show, files }: ShowResult): Record<string, unknown> {
  const json = Show.toJSON({
    ...show,
    id: '',
    orderDigest: '',
    revision: 0,
    createdAtMs: 0,
    updatedAtMs: 0,
    closedTurns: [],
    // An artifact's key holds the show's id.
    rendering: show.rendering && { ...show.rendering, artifacts: [] },
  });
  return { ...(json as object), ...files };
}
