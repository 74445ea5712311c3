import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { OpenMicError } from '@openmic/errors';
import { type CorpusCalls, eachCorpusCall } from '@openmic/protocol';
import { expect, test, vi } from 'vitest';
import { Stores } from '../testing/stores.ts';
import { clientOf, serve } from '../testing/test-api.ts';

const token = 'a-long-test-token';
const stats = { jokes: 3, withheld: 1, sources: [], models: [] };
const batchOf = (bytes: number) => ({
  jokes: [{ id: '', text: 'x'.repeat(bytes), source: '' }],
  dryRun: false,
});

async function serveCorpus(calls: Partial<CorpusCalls>, changes: Parameters<typeof serve>[1] = {}) {
  const surprises = eachCorpusCall((name) => () => Promise.reject(new Error(`${name} was not expected.`)));
  return serve(await Stores.open(), { corpus: { ...surprises, ...calls }, ...changes });
}

test('the corpus is behind the token, and a tool with no protos finds it', async () => {
  const server = await serveCorpus({ getCorpusStats: async () => stats }, { token });
  await expect(clientOf(server).corpus.getCorpusStats({})).rejects.toMatchObject({ code: 'wrong-token' });
  expect(await clientOf(server, { token }).corpus.getCorpusStats({})).toEqual(stats);

  const { stdout } = await promisify(execFile)(
    join(import.meta.dirname, '../../../../node_modules/.bin/buf'),
    [
      ...'curl --protocol grpc --http2-prior-knowledge'.split(' '),
      ...['-H', '--reflect-header'].flatMap((flag) => [flag, `authorization: Bearer ${token}`]),
      `http://${server.address}/openmic.v1.CorpusService/GetCorpusStats`,
    ],
  );
  expect(JSON.parse(stdout)).toEqual({ jokes: 3, withheld: 1 });
});

test('a whole batch fits in a request, and each service refuses what passes its own limit', async () => {
  const client = clientOf(await serveCorpus({ addJokes: async () => ({ fates: [] }) }));
  const tooLarge = (limit: string) => ({
    status: 'RESOURCE_EXHAUSTED',
    message: expect.stringContaining(limit),
  });
  await expect(client.corpus.addJokes(batchOf(5_000_000))).rejects.toMatchObject(tooLarge('1048576'));
  await expect(client.create({ topic: 'x'.repeat(70_000) })).rejects.toMatchObject(tooLarge('65536'));
  await expect(client.watch('x'.repeat(70_000)).next()).rejects.toMatchObject(tooLarge('65536'));
  expect(await client.corpus.addJokes(batchOf(600_000))).toEqual({ fates: [] });
});

test('a call may outlast the patience and a lost replica, but having no rag is said at once', async () => {
  const failure = (code: string) => new OpenMicError(code, 'Away.', { retryable: true, hint: 'See rag.' });
  const getCorpusStats = vi
    .fn<CorpusCalls['getCorpusStats']>()
    .mockImplementationOnce(async () => {
      await sleep(600);
      throw failure('rag-silent');
    })
    .mockResolvedValueOnce(stats)
    .mockRejectedValueOnce(failure('no-rag'))
    .mockRejectedValue(failure('elasticsearch-unreachable'));
  const { corpus } = clientOf(await serveCorpus({ getCorpusStats }, { onFault: () => undefined }), {
    patienceMs: 400,
  });
  expect(await corpus.getCorpusStats({})).toEqual(stats);
  for (const code of ['no-rag', 'elasticsearch-unreachable'])
    await expect(corpus.getCorpusStats({})).rejects.toMatchObject({
      code,
      status: 'UNAVAILABLE',
      hint: 'See rag.',
    });
});

test('a caller that gives up calls the work off, which is no fault', async () => {
  const stop = new AbortController();
  const calledOff = Promise.withResolvers<void>();
  const onFault = vi.fn<(error: unknown) => void>();
  const addJokes: CorpusCalls['addJokes'] = async (_, signal) => {
    stop.abort();
    await once(signal, 'abort');
    calledOff.resolve();
    throw signal.reason;
  };
  const client = clientOf(await serveCorpus({ addJokes }, { onFault }));
  await expect(client.corpus.addJokes(batchOf(1), stop.signal)).rejects.toMatchObject({ name: 'AbortError' });
  await calledOff.promise;
  await client.reach();
  expect(onFault).not.toHaveBeenCalled();
});
