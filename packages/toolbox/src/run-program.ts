import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';
import { OpenMicError, redact } from '@openmic/errors';
import { tethered } from './tether.ts';

interface RunOptions {
  /** Added to this process's environment; `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal | undefined;
  /** Pieces of stdout and stderr as they come. */
  onOutput?: (text: string) => void;
  /** The way out if the program fails. */
  hint?: string;
}

const keptCharacters = 100_000;
const killedStatus = 137;

/** Resolves to the end of the program's output. The program outlives neither the signal nor this process. */
export async function runProgram(
  program: string,
  args: readonly string[],
  options: RunOptions = {},
): Promise<string> {
  const { signal } = options;
  signal?.throwIfAborted();
  const child = spawn('/bin/sh', tethered(program, args), { env: { ...process.env, ...options.env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-keptCharacters);
      options.onOutput?.(text);
    });
  }
  const stop = (): void => void child.stdin.destroy();
  signal?.addEventListener('abort', stop);
  const [status] = await once(child, 'close').finally(() => signal?.removeEventListener('abort', stop));
  signal?.throwIfAborted();
  if (status === 0) return output;

  const lastLines = output
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '')
    .slice(-6);
  const outcome =
    status === killedStatus ? 'was killed, perhaps for lack of memory' : `failed with status ${status}`;
  const message = redact([`${basename(program)} ${outcome}.`, ...lastLines].join('\n'), []);
  throw new OpenMicError('program-failed', message, { hint: options.hint });
}
