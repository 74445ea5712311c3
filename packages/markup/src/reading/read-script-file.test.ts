import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readScriptFile } from './read-script-file.ts';

const folder = await mkdtemp(join(tmpdir(), 'openmic-markup-'));
afterAll(() => rm(folder, { recursive: true }));

async function read(bytes: Uint8Array | string): Promise<string> {
  const path = join(folder, crypto.randomUUID());
  await writeFile(path, bytes);
  return readScriptFile(path);
}

function encode(text: string, encoding: string): Buffer {
  if (encoding === 'utf-8' || encoding === 'utf-16le') return Buffer.from(text, encoding);
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf-16le').swap16();
  const decoder = new TextDecoder(encoding);
  const codes = new Map<string, number[]>();
  for (let code = 0xfefe; code >= 0x8140; code--) {
    const pair = [code >> 8, code & 0xff];
    codes.set(decoder.decode(Uint8Array.from(pair)), pair);
  }
  return Buffer.from([...text].flatMap((character) => codes.get(character) ?? character.charCodeAt(0)));
}

const refusal = (cause: RegExp) => ({ code: 'bad-input', message: expect.stringMatching(cause) });
const script = '## 开场\n房东说：拎包入住。[pause]\n';
const traditional = '## 開場\n房東說：這間房子很適合你。\n';

test.each(['utf-8', 'utf-16le', 'utf-16be'])('reads %s with a byte-order mark', async (encoding) => {
  expect(await read(encode(`\uFEFF${script}😀`, encoding))).toBe(`${script}😀`);
});

test.each(['utf-8', 'utf-16le', 'utf-16be', 'gb18030'])('reads %s with no mark', async (encoding) => {
  for (const text of [script, traditional, '房东说这房子拎包入住。', '谢谢', 'Hello there.\n']) {
    expect(await read(encode(text, encoding))).toBe(text);
  }
});

test('tells Big5 from GB18030', async () => {
  expect(await read(encode(traditional, 'big5'))).toBe(traditional);
});

test("reads GB18030's four-byte characters", async () => {
  expect(await read(Buffer.concat([encode(script, 'gb18030'), Buffer.from('9439fc36', 'hex')]))).toBe(
    `${script}😀`,
  );
});

test.each(['\r\n', '\r', '\r\r\n'])('reads %j as a line end', async (end) => {
  expect(await read(script.replaceAll('\n', end))).toBe(script);
});

test.each([
  ['no bytes', '', /is empty/],
  ['only blanks', '\uFEFF \r\n\u200b', /is empty/],
  [
    'a picture',
    Buffer.from('89504e470d0a1a0a0000000d49484452000001000000010008060000005c72a866', 'hex'),
    /binary/,
  ],
  [
    'noise',
    Uint8Array.from({ length: 4000 }, (_, index) => (index * index * 31 + index * 7) % 251),
    /binary/,
  ],
  ['zeros', Buffer.alloc(100), /binary/],
  ['a Word document', 'PK\x03\x04word', /Word document/],
  [
    'a damaged character',
    Buffer.concat([Buffer.from(script), Buffer.from('好').subarray(0, 2)]),
    /line 3 .*UTF-8/,
  ],
  ['Latin-1', Buffer.from('Les élèves sont là pour rire.', 'latin1'), /line 1 .*UTF-8/],
  ['too much', 'a'.repeat(2 ** 20 + 1), /over 1 MB/],
])('refuses %s, naming the cause', async (_, bytes, cause) => {
  await expect(read(bytes)).rejects.toMatchObject(refusal(cause));
});

const set = `${script}我去了才知道，只放得下那个包。[laughter]\n上周我终于搬走了，包留下了，它签的是长租。\n`;
const misread = (bytes: Buffer, encoding: string) => new TextDecoder(encoding).decode(bytes);

test.each([
  ['UTF-8 opened as Windows-1252', misread(Buffer.from(set), 'windows-1252')],
  ['UTF-8 opened as GBK', misread(Buffer.from(set), 'gb18030').replaceAll('\uFFFD', '?')],
  ['GBK opened as Windows-1252', misread(encode(set, 'gb18030'), 'windows-1252')],
  [
    'GBK opened as UTF-8, then as GBK',
    misread(Buffer.from(misread(encode(set, 'gb18030'), 'utf-8')), 'gb18030'),
  ],
  ['Chinese saved as ASCII', set.replaceAll(/\P{ASCII}/gu, '?')],
])('refuses %s as garbled', async (_, text) => {
  await expect(read(text)).rejects.toMatchObject(refusal(/is garbled/));
});

test.each([
  `${set}老板发来一句“锟斤拷锟斤拷锟斤拷锟斤拷锟斤拷锟斤拷锟斤拷”，我回了个“收到”，他说就我看懂了。`,
  '我哋喺度等咗佢好耐，佢話啲嘢唔係佢嘅，噉我咪攞返嚟囉。你哋估下佢噚日瞓咗喺邊度？喺我張櫈嗰度！',
  'Les élèves étaient déjà là, à côté du théâtre. « Ça a été… » Très drôle, n’est-ce pas???',
])('does not take %s for garbled', async (text) => {
  expect(await read(text)).toBe(text);
});

test('refuses a missing file, a folder and an endless stream', async () => {
  await expect(readScriptFile(join(folder, 'gone.txt'))).rejects.toMatchObject(
    refusal(/gone.txt" does not exist/),
  );
  await expect(readScriptFile(folder)).rejects.toMatchObject(refusal(/is a folder/));
  await expect(readScriptFile('/dev/zero')).rejects.toMatchObject(refusal(/over 1 MB/));
});

test('reads a named pipe', async () => {
  const path = join(folder, 'pipe');
  execFileSync('mkfifo', [path]);
  const [text] = await Promise.all([readScriptFile(path), writeFile(path, script)]);
  expect(text).toBe(script);
});

test.each(['/dev/stdin', '-'])('reads standard input as %s', (path) => {
  const program = `const { readScriptFile } = await import(process.argv[1]);
    process.stdout.write(await readScriptFile(process.argv[2]));`;
  const module = new URL('read-script-file.ts', import.meta.url).href;
  const options = { input: script, encoding: 'utf8' } as const;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', program, module, path], options)).toBe(
    script,
  );
});
