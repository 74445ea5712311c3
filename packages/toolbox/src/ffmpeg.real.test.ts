import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultCacheDirectory, ensureFfmpeg, findFfmpeg, runProgram } from './index.ts';
import { temporaryFolder, testWorkshop } from './test-workshop.ts';

test('gives an ffmpeg that writes H.264 and AAC', async () => {
  const workshop = await testWorkshop({
    cacheDirectory: process.env.OPENMIC_CACHE || defaultCacheDirectory(),
  });
  const ffmpeg = await ensureFfmpeg(workshop);
  const video = join(await temporaryFolder(), 'clip.mp4');
  await runProgram(ffmpeg, [
    ...'-f lavfi -i color=s=64x64 -f lavfi -i sine -t 0.2 -c:v libx264 -c:a aac'.split(' '),
    video,
  ]);
  expect((await stat(video)).size).toBeGreaterThan(1000);
  expect(await findFfmpeg(workshop)).toBe(ffmpeg);
});
