import { join } from 'node:path';
import { OpenMicError } from '@openmic/errors';
import { type CondaEnvironment, ensureEnvironment, findEnvironment } from './conda-environment.ts';
import { findOnPath } from './find-on-path.ts';
import { runProgram } from './run-program.ts';
import type { Workshop } from './workshop.ts';

const installCommand =
  process.platform === 'darwin'
    ? '`brew install ffmpeg`'
    : '`sudo apt install ffmpeg` (Debian, Ubuntu, WSL), `sudo dnf install ffmpeg` (Fedora, from RPM Fusion) or `sudo pacman -S ffmpeg` (Arch)';

const environment: CondaEnvironment = {
  name: 'ffmpeg',
  title: 'ffmpeg',
  // Only the GPL builds have libx264.
  packages: ['ffmpeg=*=gpl*'],
  downloadBytes: 140e6,
  diskBytes: 900e6,
  hint: `Try again, or install an ffmpeg that has libx264 yourself: ${installCommand}.`,
};

/** An ffmpeg that encodes H.264 with libx264, and AAC: the first on `PATH`, or the cache's. Never downloads. */
export async function findFfmpeg(workshop: Workshop): Promise<string | undefined> {
  const candidates = await findOnPath('ffmpeg');
  const prefix = await findEnvironment(environment, workshop);
  if (prefix !== undefined) candidates.push(join(prefix, 'bin', 'ffmpeg'));
  for (const path of candidates) if (await isFit(path, workshop)) return path;
  return undefined;
}

export async function ensureFfmpeg(workshop: Workshop): Promise<string> {
  const found = await findFfmpeg(workshop);
  if (found !== undefined) return found;
  const prefix = await ensureEnvironment(environment, workshop);
  const path = join(prefix, 'bin', 'ffmpeg');
  if (await isFit(path, workshop)) return path;
  throw new OpenMicError('ffmpeg-unfit', `The ffmpeg in ${prefix} does not run on this system.`, {
    hint: `Delete that folder to have it installed again, or install ffmpeg yourself: ${installCommand}.`,
  });
}

async function isFit(path: string, { signal }: Workshop): Promise<boolean> {
  const encoders = await runProgram(path, ['-hide_banner', '-encoders'], { signal }).catch(() => '');
  signal?.throwIfAborted();
  return /^ *V\S+ +libx264 /m.test(encoders) && /^ *A\S+ +aac /m.test(encoders);
}
