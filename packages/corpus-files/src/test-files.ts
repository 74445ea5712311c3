import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { temporaryFolder, testWorkshop } from '@openmic/toolbox/test-workshop';
import { strToU8, zipSync } from 'fflate';
import type { ReadOptions } from './options.ts';
import { readCollection } from './read-collection.ts';
import type { CorpusRecord } from './record.ts';

export type Content = string | Uint8Array;

export const jokes = [
  '我问老板能不能涨工资，老板说可以，先把电梯费交一下。',
  '医生让我少熬夜，我说好，从此改成了早上六点才睡。',
  '我妈说我一事无成，我说不对，我成年了。',
  '房东说这屋子冬暖夏凉，住进来才知道，他说反了。',
] as const;

export async function writeFiles(files: Record<string, Content>): Promise<string> {
  const folder = await temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return folder;
}

export async function readPath(path: string, options: Partial<ReadOptions> = {}): Promise<CorpusRecord[]> {
  return Array.fromAsync(readCollection(path, { workshop: await testWorkshop(), ...options }));
}

export async function read(
  name: string,
  content: Content,
  options?: Partial<ReadOptions>,
): Promise<CorpusRecord[]> {
  return readPath(join(await writeFiles({ [name]: content }), name), options);
}

export function textsOf(records: CorpusRecord[]): string[] {
  return records.flatMap((record) => (record.kind === 'joke' ? [record.text] : []));
}

export function reasonsOf(records: CorpusRecord[]): string[] {
  return records.flatMap((record) => (record.kind === 'skipped' ? [record.reason] : []));
}

export function zipOf(files: Record<string, Content>): Buffer {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** By the runtime's own code page. */
export function encode(text: string, encoding: 'gb18030' | 'big5'): Buffer {
  const decoder = new TextDecoder(encoding);
  const codes = new Map<string, number[]>();
  for (let lead = 0xa1; lead <= 0xf7; lead++) {
    for (let trail = 0x40; trail <= 0xfe; trail++)
      codes.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  }
  return Buffer.from(
    text.split('').flatMap((character) => codes.get(character) ?? [character.charCodeAt(0)]),
  );
}

/** A cell that starts with `<` is the XML of a shared string; a number is a number; any other text is inline. */
export function workbookOf(sheets: Record<string, (string | number)[][]>): Buffer {
  const shared: string[] = [];
  const cell = (value: string | number, reference: string): string => {
    if (typeof value === 'number') return `<c r="${reference}"><v>${value}</v></c>`;
    if (value.startsWith('<')) return `<c r="${reference}" t="s"><v>${shared.push(value) - 1}</v></c>`;
    return value === '' ? '' : `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const parts = Object.values(sheets).map((rows, index) => {
    const xml = rows.map(
      (row, y) =>
        `<row r="${y + 1}">${row.map((value, x) => cell(value, `${'ABCDEF'[x]}${y + 1}`)).join('')}</row>`,
    );
    return [`xl/worksheets/s${index}.xml`, `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`];
  });
  const names = Object.keys(sheets);
  const relations = names.map(
    (_, index) => `<Relationship Id="r${index}" Type="x/worksheet" Target="worksheets/s${index}.xml"/>`,
  );
  return zipOf({
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, index) => `<sheet name="${name}" r:id="r${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${relations.join('')}<Relationship Id="s" Type="x/sharedStrings" Target="/xl/strings.xml"/></Relationships>`,
    'xl/strings.xml': `<sst>${shared.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
    ...Object.fromEntries(parts),
  });
}
