import { setImmediate } from 'node:timers/promises';
import type { Timeline } from '@openmic/markup';
import { startEncoder } from './encoder.ts';
import { frameMs, layouts } from './layout.ts';
import type { Aspect } from './layout.ts';

export interface FilmJob {
  timeline: Timeline;
  /** The voice alone, from 0 to 1, one value per 10 ms. */
  speechLevels: Float32Array;
  wavPath: string;
  /** Overwritten with an MP4 whatever its extension. After a failure it may hold part of one. */
  videoPath: string;
  title: string;
  aspect: Aspect;
  performer: 'male' | 'female';
  ffmpegPath: string;
  fontPath: string;
  signal?: AbortSignal | undefined;
  onProgress?: ((fraction: number) => void) | undefined;
}

/** Films the show. However the returned promise settles, ffmpeg has exited by then. */
export async function film(job: FilmJob): Promise<void> {
  job.signal?.throwIfAborted();
  const { createCamera } = await import('./camera.ts');
  const frameAt = await createCamera(job);
  const frameCount = Math.max(1, Math.ceil(job.timeline.durationMs / frameMs));
  const { width, height } = layouts[job.aspect];

  await using encoder = startEncoder({ ...job, width, height, frameCount });
  for (let index = 0; index < frameCount; index += 1) {
    await encoder.write(frameAt(index * frameMs));
    if (index % 25 === 0) job.onProgress?.(index / frameCount);
    // A write can finish without a turn of the event loop, which timers and the canvas's finalisers need.
    await setImmediate();
  }
  await encoder.finish();
  job.onProgress?.(1);
}
