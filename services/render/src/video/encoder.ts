import { spawn } from 'node:child_process';
import { OpenMicError } from '@openmic/errors';
import { encoderArguments } from './encoder-arguments.ts';
import type { Encoding } from './encoder-arguments.ts';

/** Disposing kills ffmpeg if it still runs, and waits until it has gone. */
export interface Encoder extends AsyncDisposable {
  /** Resolves once ffmpeg has taken the frame, after which its buffer may be reused. */
  write(frame: Uint8Array): Promise<void>;
  /** Resolves once the file is complete. */
  finish(): Promise<void>;
}

const keptCharacters = 2000;
const diskFull = /no space left on device|quota exceeded/iu;

export function startEncoder(
  job: Encoding & { ffmpegPath: string; signal?: AbortSignal | undefined },
): Encoder {
  job.signal?.throwIfAborted();
  const ffmpeg = spawn(job.ffmpegPath, encoderArguments(job), {
    stdio: ['pipe', 'ignore', 'pipe'],
    signal: job.signal,
    killSignal: 'SIGKILL',
    windowsHide: true,
  });
  let stderr = '';
  let startError: Error | undefined;
  ffmpeg.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-keptCharacters);
  });
  ffmpeg.on('error', (error) => {
    startError = error;
  });
  // A broken pipe also reaches the callback of `write`, which reports why ffmpeg went away.
  ffmpeg.stdin.on('error', () => {});
  const closed = new Promise<void>((resolve) => ffmpeg.once('close', () => resolve()));

  async function fail(): Promise<never> {
    await closed;
    job.signal?.throwIfAborted();
    if (startError !== undefined) throw cannotStart(startError);
    const ending = ffmpeg.signalCode ?? `exit code ${ffmpeg.exitCode}`;
    throw stopped(ending, stderr.trim().split('\n').slice(-8).join('\n'), diskFull.test(stderr));
  }

  return {
    async write(frame) {
      const error = await new Promise((resolve) => ffmpeg.stdin.write(frame, resolve));
      if (error) await fail();
    },
    async finish() {
      ffmpeg.stdin.end();
      await closed;
      // Older versions exit with 0 when the disk fills while they write the index.
      if (ffmpeg.exitCode !== 0 || diskFull.test(stderr)) await fail();
    },
    async [Symbol.asyncDispose]() {
      if (ffmpeg.pid !== undefined) ffmpeg.kill('SIGKILL');
      await closed;
    },
  };
}

function cannotStart(cause: Error): OpenMicError {
  return new OpenMicError('ffmpeg-failed', `ffmpeg could not be started: ${cause.message}`, {
    hint: 'Run `openmic doctor` to check ffmpeg.',
    cause,
  });
}

function stopped(ending: string, lastWords: string, isDiskFull: boolean): OpenMicError {
  const evidence = lastWords === '' ? '' : ` ffmpeg said:\n${lastWords}`;
  if (isDiskFull) {
    return new OpenMicError('disk-full', `The disk filled up while the video was being written.${evidence}`, {
      hint: 'Free some space, then render again.',
    });
  }
  return new OpenMicError(
    'ffmpeg-failed',
    `ffmpeg stopped before the video was complete (${ending}).${evidence}`,
    {
      hint: 'Run `openmic doctor` to check ffmpeg, then render again.',
    },
  );
}
