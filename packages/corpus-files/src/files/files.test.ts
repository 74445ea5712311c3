import { symlink } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve, testWorkshop } from '@openmic/toolbox/test-workshop';
import { describe, expect, test } from 'vitest';
import {
  encode,
  jokes,
  read,
  readPath,
  reasonsOf,
  textsOf,
  workbookOf,
  writeFiles,
  zipOf,
} from '../test-files.ts';

const [a, b, c, d] = jokes;
const collection = {
  '10.jsonl.gz': gzipSync(JSON.stringify({ text: b })),
  '2.txt': a,
  'more/inner.zip': zipOf({ 'a.xlsx': workbookOf({ S: [[c]] }) }),
  'more/z.csv': `id,text\n1,${d}`,
  'README.md': '这是一些笑话，欢迎转载。',
  '.DS_Store': Uint8Array.of(0, 1),
  '__MACOSX/._2.txt': Uint8Array.of(0, 1),
  'cover.png': Uint8Array.of(0, 1),
  'blank.txt': '',
};
const reasons = ['empty', 'side-file', 'side-file', 'side-file', 'unsupported'];

test('reads a folder in name order, and gives a reason for each file that it passes over', async () => {
  const folder = await writeFiles(collection);
  const progress: { done: number; total: number }[] = [];
  const records = await readPath(folder, { onProgress: (step) => progress.push(step) });
  expect(textsOf(records)).toEqual(jokes);
  expect(reasonsOf(records).toSorted()).toEqual(reasons);
  expect(records.find(({ kind }) => kind === 'joke')).toMatchObject({ source: basename(folder) });
  expect(progress.filter(({ done, total }) => done === total)).toEqual([progress.at(-1)]);
});

test('reads a zip as it reads a folder', async () => {
  const records = await read('a.zip', zipOf(collection), { source: '收藏' });
  expect(textsOf(records)).toEqual(jokes);
  expect(reasonsOf(records).toSorted()).toEqual(reasons);
  expect(records).toContainEqual(
    expect.objectContaining({
      source: '收藏',
      place: { file: expect.stringMatching(/a\.zip\/more\/inner\.zip\/a\.xlsx$/), at: 'row 1' },
    }),
  );
});

test('takes each of many small files for one joke', async () => {
  const texts = Array.from({ length: 10 }, (_, index) => `第${index}天，${a}\n${b}`);
  const files = Object.fromEntries(texts.map((text, index) => [`${index}.txt`, text]));
  expect(textsOf(await readPath(await writeFiles(files)))).toEqual(texts);
  expect(textsOf(await read('a.zip', zipOf(files)))).toEqual(texts);
});

test('gets out of a loop of links', async () => {
  const folder = await writeFiles({ 'sub/a.txt': a });
  await symlink('..', join(folder, 'sub/up'));
  await symlink('self', join(folder, 'self'));
  const records = await readPath(folder);
  expect([textsOf(records), reasonsOf(records)]).toEqual([[a], ['link', 'link']]);
});

test('shows GBK entry names', async () => {
  const zip = zipOf({ 'XXXX.txt': a })
    .toString('latin1')
    .replaceAll('XXXX', encode('笑话', 'gb18030').toString('latin1'));
  const [record] = await read('a.zip', Buffer.from(zip, 'latin1'));
  expect(record?.place.file).toMatch(/a\.zip\/笑话\.txt$/);
});

test('points a folder with scripts among its jokes to corpus convert', async () => {
  const records = await readPath(
    await writeFiles({ 'a.txt': a, 'b.txt': '0:来了？\n1:来了。\n0:走吧。\n1:走。' }),
  );
  expect(records[1]).toMatchObject({
    reason: 'crosstalk',
    detail: expect.stringContaining('corpus convert'),
  });
});

test('stops when it is aborted', async () => {
  await expect(read('a.txt', a, { signal: AbortSignal.abort(new Error('stop')) })).rejects.toThrow('stop');
});

describe('the unpack limit', () => {
  const large = `${a}\n`.repeat(1000);
  const unpackLimit = 100_000;

  test.each([
    ['entries together', 'a.zip', zipOf({ 'a.txt': large, 'b.txt': large })],
    [
      'zips in a zip together',
      'a.zip',
      zipOf({ 'a.zip': zipOf({ 'a.txt': large }), 'b.zip': zipOf({ 'a.txt': large }) }),
    ],
    ['gzip', 'a.txt.gz', gzipSync(large + large)],
  ])('counts %s', async (_, name, content) => {
    await expect(read(name, content, { unpackLimit })).rejects.toThrow(
      new RegExp(`${name}.* past the limit of 100 kB`),
    );
  });

  test('does not trust the size that an entry declares', async () => {
    const zip = zipOf({ 'a.txt': large.repeat(3) });
    zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24);
    await expect(read('a.zip', zip, { unpackLimit })).rejects.toThrow(
      /a\.zip\/a\.txt is damaged.*too many bytes/,
    );
  });

  test('refuses archives nested without end', async () => {
    const nested = [1, 2, 3, 4].reduce((inner) => zipOf({ 'a.zip': inner }), zipOf({ 'a.txt': a }));
    await expect(read('a.zip', nested)).rejects.toThrow('archives deep');
  });
});

test.each([
  ['a zip that is cut short', 'a.zip', zipOf({ 'a.txt': a }).subarray(0, 60), 'a.zip is damaged'],
  ['a gzip that is cut short', 'a.gz', gzipSync(a).subarray(0, 40), 'a.gz is damaged'],
  ['broken JSON in a zip', 'a.zip', zipOf({ 'b.json': '[1,,' }), 'a.zip/b.json, line 1'],
  ['a Word document', 'a.docx', zipOf({ '[Content_Types].xml': '' }), 'a.docx is an office document'],
])('names %s', async (_, name, content, message) => {
  await expect(read(name, content)).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringContaining(message),
  });
});

describe('a hub data set', () => {
  const files: Record<string, string> = { 'README.md': '# Jokes', 'data/train.json': JSON.stringify(jokes) };

  async function startHub(): Promise<{ hubUrl: string; asked: string[] }> {
    const asked: string[] = [];
    const hubUrl = await serve(({ url = '' }, response) => {
      asked.push(url);
      const listing = Object.entries(files).map(([path, text]) => ({
        type: 'file',
        path,
        size: Buffer.byteLength(text),
      }));
      const body = url.startsWith('/api/datasets/someone/jokes/tree/main')
        ? JSON.stringify(listing)
        : files[url.replace('/datasets/someone/jokes/resolve/main/', '')];
      response.writeHead(body === undefined ? 404 : 200).end(body);
    });
    return { hubUrl, asked };
  }

  test('is downloaded once, without its side files', async () => {
    const { hubUrl, asked } = await startHub();
    const workshop = await testWorkshop({ hubUrl });
    const records = await readPath('someone/jokes', { workshop });
    expect(textsOf(records)).toEqual(jokes);
    expect(records[0]).toMatchObject({
      source: 'someone/jokes',
      place: { file: 'someone/jokes/data/train.json' },
    });
    expect(await readPath('hf:someone/jokes', { workshop })).toEqual(records);
    expect(asked.filter((url) => url.includes('resolve'))).toHaveLength(1);
  });

  test('is not asked for when the name is a mistyped file', async () => {
    const { hubUrl, asked } = await startHub();
    const workshop = await testWorkshop({ hubUrl });
    await expect(readPath('someone/jokes.csv', { workshop })).rejects.toThrow('no such file');
    expect(asked).toEqual([]);
    await expect(readPath('someone/else', { workshop })).rejects.toMatchObject({
      code: 'bad-input',
      hint: expect.stringContaining('HF_TOKEN'),
    });
  });
});
