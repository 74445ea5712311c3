import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { film } from './film.ts';
import { sceneOf } from './test-support.ts';

/** A job whose ffmpeg is a shell script, which first saves its process id. */
async function jobWith(shellScript: string) {
  const folder = await mkdtemp(join(tmpdir(), 'openmic-film-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const ffmpegPath = join(folder, 'ffmpeg');
  await writeFile(ffmpegPath, `#!/bin/sh\necho $$ > "$0.pid"\n${shellScript}\n`, { mode: 0o755 });
  const paths = { ffmpegPath, wavPath: join(folder, 'audio.wav'), videoPath: join(folder, 'show.mp4') };
  return { ...(await sceneOf('大家好。')), ...paths };
}

async function isRunning(ffmpegPath: string): Promise<boolean> {
  const id = Number(await readFile(`${ffmpegPath}.pid`, 'utf8'));
  try {
    return process.kill(id, 0);
  } catch {
    return false;
  }
}

test.each([
  [
    'fails',
    'seq 5000 >&2; echo "Unknown encoder" >&2; exit 8',
    'ffmpeg-failed',
    /exit code 8[^]{0,90}Unknown encoder$/u,
  ],
  ['is killed midway', 'head -c 3000000 > /dev/null; kill -9 $$', 'ffmpeg-failed', /SIGKILL/u],
  ['leaves early without complaint', 'exit 0', 'ffmpeg-failed', /before the video was complete/u],
  ['fills the disk', 'echo "No space left on device" >&2; exit 228', 'disk-full', /No space left/u],
  [
    'fills the disk but exits with 0',
    'cat > /dev/null; echo "No space left on device" >&2',
    'disk-full',
    /disk/u,
  ],
])('says so when ffmpeg %s', async (_what, shellScript, code, message) => {
  await expect(film(await jobWith(shellScript))).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
    hint: expect.any(String),
  });
});

test('says so when ffmpeg is missing', async () => {
  const job = await jobWith('');
  await expect(film({ ...job, ffmpegPath: `${job.ffmpegPath}-gone` })).rejects.toThrow(
    /could not be started/u,
  );
});

test('waits for an ffmpeg that takes no frames, and kills it on abort', async () => {
  const job = await jobWith('exec sleep 600');
  const controller = new AbortController();
  const onProgress = vi.fn();
  const filming = film({ ...job, signal: controller.signal, onProgress });
  await vi.waitUntil(() => isRunning(job.ffmpegPath).catch(() => false), { timeout: 60_000 });
  const reason = new Error('cancelled');
  controller.abort(reason);
  await expect(filming).rejects.toBe(reason);
  expect(onProgress).not.toHaveBeenCalled();
  expect(await isRunning(job.ffmpegPath)).toBe(false);
});

test('kills ffmpeg when the progress callback throws', async () => {
  const job = await jobWith('exec cat > /dev/null');
  const onProgress = (): never => {
    throw new Error('lease lost');
  };
  await expect(film({ ...job, onProgress })).rejects.toThrow('lease lost');
  expect(await isRunning(job.ffmpegPath)).toBe(false);
});
