import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { OpenMicError } from '@openmic/errors';
import { sizeOfFile } from './disk.ts';
import { download } from './download.ts';
import { findOnPath } from './find-on-path.ts';
import { fetchText } from './http.ts';
import { withLock } from './lock.ts';
import type { Workshop } from './workshop.ts';

const version = '2.9.0-0';
const releaseUrl = `https://github.com/mamba-org/micromamba-releases/releases/download/${version}`;
const platforms: Record<string, string> = {
  'linux-x64': 'linux-64',
  'linux-arm64': 'linux-aarch64',
  'darwin-x64': 'osx-64',
  'darwin-arm64': 'osx-arm64',
};

/** A program that installs from conda-forge: the user's own, or else a micromamba fetched into the cache. */
export async function ensureCondaTool(workshop: Workshop, hint: string): Promise<string> {
  for (const name of ['micromamba', 'mamba', 'conda']) {
    const [path] = await findOnPath(name);
    if (path !== undefined) return path;
  }
  return ensureMicromamba(workshop, hint, releaseUrl);
}

export async function ensureMicromamba(workshop: Workshop, hint: string, release: string): Promise<string> {
  const system = `${process.platform}-${process.arch}`;
  if (platforms[system] === undefined) {
    throw new OpenMicError('unsupported-system', `OpenMic cannot install programs on ${system}.`, { hint });
  }
  const path = join(workshop.cacheDirectory, 'tools', `micromamba-${version}`, 'micromamba');
  return withLock('micromamba', workshop, async () => {
    if ((await sizeOfFile(path)) === undefined) {
      workshop.notify('Downloading micromamba, a package installer (about 18 MB).');
      const request = { url: `${release}/micromamba-${platforms[system]}`, hint, signal: workshop.signal };
      const { text } = await fetchText({ ...request, url: `${request.url}.sha256` });
      await download({ ...request, path, checksum: { kind: 'sha256', hex: text.trim().slice(0, 64) } });
    }
    await chmod(path, 0o755);
    return path;
  });
}
