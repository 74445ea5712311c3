import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { ownFormat } from '@openmic/corpus-files';
import { badInput, OpenMicError } from '@openmic/errors';
import type { CallUsage, ChatModel } from '@openmic/model-client';
import { acquireFileLock, type Workshop } from '@openmic/toolbox';
import { Journal } from './journal.ts';
import { retell } from './retell.ts';
import type { Routine } from './routine.ts';

export interface Failure {
  routine: string;
  place: string;
  code: string;
  message: string;
}

export interface Conversion {
  /** Finished by earlier runs. */
  earlier: number;
  retold: number;
  declined: number;
  failed: Failure[];
  inputTokens: number;
  outputTokens: number;
}

interface Options {
  out: string;
  concurrency: number;
  /** Called only if there is work left. */
  openChat: () => Promise<ChatModel>;
  workshop: Workshop;
  signal: AbortSignal;
  /** Counts this run's work only. */
  onProgress?: (done: number, total: number) => void;
}

/** No other routine would fare better. */
const setupFaults = new Set([
  'wrong-key',
  'no-balance',
  'unknown-model',
  'wrong-address',
  'endpoint-unreachable',
]);
const mostOutagesInARow = 8;

/**
 * Adds a line to `out` for each routine that is retold, and to `out.declined` for each that is not worth it. Routines in
 * either file are not asked about again; those that failed are.
 */
export async function convert(routines: readonly Routine[], options: Options): Promise<Conversion> {
  const { out, signal, onProgress } = options;
  const existing = await stat(out).catch(() => undefined);
  if (existing && !existing.isFile())
    throw badInput(`${out} is not a file.`, 'Give --out a file, such as standup.jsonl.');
  using _lock = await lockOutput(options);
  using retold = await Journal.open(out);
  using declined = await Journal.open(`${out}.declined`);
  const waiting = routines.filter(({ id }) => !retold.finished.has(id) && !declined.finished.has(id));
  const result: Conversion = {
    earlier: routines.length - waiting.length,
    retold: 0,
    declined: 0,
    failed: [],
    inputTokens: 0,
    outputTokens: 0,
  };
  if (waiting.length === 0) return result;
  retold.prepare();

  const chat = await options.openChat();
  const stop = new AbortController();
  const hooks = {
    signal: AbortSignal.any([signal, stop.signal]),
    onUsage: ({ inputTokens, outputTokens }: CallUsage): void => {
      result.inputTokens += inputTokens;
      result.outputTokens += outputTokens;
    },
  };
  let outages = 0;

  async function convertOne(routine: Routine): Promise<void> {
    const { id, script, source, place } = routine;
    let retelling;
    try {
      retelling = await retell(routine, chat, hooks);
      outages = 0;
    } catch (error) {
      if (hooks.signal.aborted || !(error instanceof OpenMicError) || setupFaults.has(error.code))
        throw error;
      if (error.retryable && ++outages >= mostOutagesInARow) throw error;
      result.failed.push({ routine: id, place, code: error.code, message: error.message });
      return;
    }
    if (retelling) retold.add(id, { script, ...retelling, source, format: ownFormat });
    else declined.add(id, { script });
    result[retelling ? 'retold' : 'declined']++;
  }

  const queue = waiting.values();
  async function work(): Promise<void> {
    for (const routine of queue) {
      hooks.signal.throwIfAborted();
      await convertOne(routine);
      onProgress?.(result.retold + result.declined + result.failed.length, waiting.length);
    }
  }
  onProgress?.(0, waiting.length);
  // Every worker ends before the files close.
  await Promise.all(
    Array.from({ length: options.concurrency }, () => work().catch((error: unknown) => stop.abort(error))),
  );
  signal.throwIfAborted();
  stop.signal.throwIfAborted();
  return result;
}

function lockOutput({ out, workshop, signal }: Options): Promise<Disposable> {
  const name = `convert-${createHash('sha256').update(resolve(out)).digest('hex').slice(0, 16)}`;
  return acquireFileLock(join(workshop.cacheDirectory, 'locks', name), {
    signal,
    onWait: () => workshop.notify(`Waiting for another OpenMic process that is writing ${out}.`),
  });
}
