import { createHash, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { ListMultipartUploadsCommand } from '@aws-sdk/client-s3';
import { startS3 } from '@openmic/servers/s3';
import { loopbackCertificate, startProxy } from '@openmic/servers/test-proxy';
import { serverForTests } from '@openmic/servers/test-server';
import { beforeAll, expect, test, vi } from 'vitest';
import { describeArtifactStore } from './artifact-store-contract.ts';
import { createS3Client } from './s3-client.ts';
import { type S3Options, S3Store } from './s3-store.ts';

const server = serverForTests(startS3);
const mebibyte = 1024 * 1024;

function optionsWith(changes: Partial<S3Options> = {}): S3Options {
  const { url: endpoint, region, credentials } = server();
  return { url: `s3://shows/${randomUUID()}`, endpoint, region, credentials, ...changes };
}

const open = (changes?: Partial<S3Options>) => new S3Store(optionsWith(changes));

async function read(store: S3Store, key: string): Promise<string | undefined> {
  const stream = await store.open(key);
  return stream && text(stream);
}

beforeAll(async () => {
  await using store = open();
  await store.ensureBucket();
});

describeArtifactStore('S3', async () => {
  const store = open();
  return { store, [Symbol.asyncDispose]: () => store[Symbol.asyncDispose]() };
});

test('a large video goes in and out with only a small part of it in memory', async () => {
  await using store = open();
  const [sent, received] = [createHash('sha1'), createHash('sha1')];
  const mebibytes = 160;
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  const samples: number[] = [];
  function measure(): void {
    // The first collection frees buffers in the background, and the second waits for that.
    collectGarbage();
    collectGarbage();
    samples.push(process.memoryUsage().arrayBuffers / mebibyte);
  }
  function* video(): Generator<Buffer> {
    for (let at = 0; at < mebibytes; at++) {
      if (at % 26 === 0) measure();
      const chunk = Buffer.alloc(mebibyte, String(at));
      sent.update(chunk);
      yield chunk;
    }
  }
  await store.put('show.mp4', Readable.from(video(), { objectMode: false }));
  let chunks = 0;
  for await (const chunk of (await store.open('show.mp4'))!) {
    received.update(chunk);
    if (chunks++ % 400 === 0) measure();
  }
  expect(received.digest('hex')).toBe(sent.digest('hex'));
  expect(Math.max(...samples) - samples[0]!).toBeLessThan(mebibytes / 3);
});

test.each([new Error('The renderer broke.'), undefined])(
  'an upload whose source is destroyed after several parts (%s) leaves no object and no part',
  async (error) => {
    await using store = open();
    const client = createS3Client(optionsWith());
    const unfinished = async () =>
      (await client.send(new ListMultipartUploadsCommand({ Bucket: 'shows' }))).Uploads ?? [];
    const source = new Readable({ read: () => undefined });
    source.push(Buffer.alloc(16 * mebibyte));
    const outcome = store.put('show.mp4', source).catch((thrown: unknown) => thrown);
    await vi.waitFor(async () => expect(await unfinished()).toHaveLength(1), 60_000);
    source.destroy(error);
    expect(await outcome).toMatchObject({ message: error?.message ?? 'Premature close' });
    expect([await store.open('show.mp4'), await unfinished()]).toEqual([undefined, []]);
  },
);

test('removing a prefix goes through every page, and stays inside its own store', async () => {
  await using store = open({ url: 's3://shows/one/' });
  await using other = open({ url: 's3://shows' });
  const keys = Array.from({ length: 60 }, (_, at) => `a/${at}`);
  await Promise.all([
    ...keys.map((key) => store.put(key, Buffer.from('one'))),
    other.put('a/0', Buffer.from('other')),
  ]);
  expect(await read(other, 'one/a/0')).toBe('one');
  await store.removeUnder('a');
  expect(new Set(await Promise.all(keys.map((key) => read(store, key))))).toEqual(new Set([undefined]));
  expect(await read(other, 'a/0')).toBe('other');
});

test('a missing bucket is not taken for a missing key, and replicas may create it at once', async () => {
  await using store = open({ url: 's3://later' });
  await expect(store.verify()).rejects.toMatchObject({ code: 'bucket-missing' });
  await expect(store.open('a')).rejects.toMatchObject({ code: 'bucket-missing' });
  await Promise.all([1, 2, 3].map(() => store.ensureBucket()));
  expect(await store.open('a')).toBeUndefined();
});

test('a wrong key is refused, no error shows it, and the source is let go', async () => {
  await using store = open({ credentials: { ...server().credentials, secretAccessKey: 'wrong0horse' } });
  const source = new Readable({ read: () => source.push(Buffer.alloc(mebibyte)) });
  const error: unknown = await store.put('a', source).catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({ code: 's3-refused', retryable: false });
  expect(inspect(error)).not.toContain('0horse');
  expect(source.destroyed).toBe(true);
});

test('it works over mutual TLS, and not with a server it cannot trust', async () => {
  const tls = await loopbackCertificate();
  const { url: endpoint } = await startProxy(server().url, tls);
  await using store = open({ endpoint, tls });
  await store.put('a', Buffer.from('one'));
  expect(await read(store, 'a')).toBe('one');
  await using wary = open({ endpoint });
  await expect(wary.verify()).rejects.toThrow('self-signed');
});

test('it names a server that is down, and goes on after its restart', async () => {
  await using store = open();
  await store.put('a', Buffer.from('one'));
  await server().stop('SIGKILL');
  await expect(store.open('a')).rejects.toMatchObject({
    code: 's3-unreachable',
    retryable: true,
    message: expect.stringContaining(new URL(server().url).host),
  });
  await server().start();
  await store.put('b', Buffer.from('two'));
  expect([await read(store, 'a'), await read(store, 'b')]).toEqual(['one', 'two']);
});
