import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder, testWorkshop } from '@openmic/toolbox/test-workshop';
import { expect, test } from 'vitest';
import { readRoutines } from './read-routines.ts';
import type { Routine } from './routine.ts';

const talk = ['我最近学做饭了。', '学得怎么样？', '邻居都来了。', '来尝菜？', '来救火。', '嗐！'];
const marked = (lines: string[], ...marks: string[]): string =>
  lines.map((line, index) => marks[index % 2] + line).join('\n');

async function routinesIn(files: Record<string, string>, input = ''): Promise<Routine[]> {
  const folder = await temporaryFolder();
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  return (await readRoutines([join(folder, input)], { workshop: await testWorkshop() })).routines;
}

test.each([
  ['numbers', marked(talk, '0:', '1:')],
  ['甲 and 乙 under a title', `《做饭》\n\n${marked(talk, '甲：', '乙：')}`],
  ['a space after the mark', marked(talk, '甲\u3000', '乙\u3000')],
  ['names in brackets', marked(talk, '【赵大海】', '【孙小河】')],
  ['blank lines between turns', marked(talk, '赵大海：', '孙小河：').replaceAll('\n', '\r\n\r\n')],
])('reads a script marked with %s', async (_, script) => {
  expect(await routinesIn({ 'a.txt': script })).toMatchObject([
    { lines: marked(talk, '甲：', '乙：').split('\n') },
  ]);
});

test('splits unmarked scripts at blank lines, and gives the same words the same id', async () => {
  const plain = await routinesIn({ 'a.txt': `${talk.join('\n')}\n\n${talk.toReversed().join('\n')}` });
  const [withMarks] = await routinesIn({ 'a.txt': marked(talk, '0:', '1:') });
  expect(plain.map(({ lines }) => lines)).toEqual([talk, talk.toReversed()]);
  expect(plain.map(({ script }) => script === withMarks?.script)).toEqual([true, false]);
});

test('cuts where the subject changes, and loses no line', async () => {
  const bit = (subject: string): string[] => [
    ...Array.from({ length: 12 }, (_, index) => [
      `${subject}已经第${index}回了，${subject}可真不容易。`,
      `${subject}怎么了？`,
    ]).flat(),
    `${subject}把我自己给弄丢了。`,
    '像话吗！',
  ];
  const bits = [bit('搬家找房'), bit('医院挂号'), bit('驾校练车')];
  expect((await routinesIn({ 'a.txt': bits.flat().join('\n') })).map(({ lines }) => lines)).toEqual(bits);
});

test.each([
  [
    'speaker marks',
    marked([...talk, '赵老师，大海，老赵都是我。', '我是孙大爷。'], '赵大海：', '孙小河：'),
    '甲：某某，某某，某某都是我。乙：我是某某。',
  ],
  [
    'a cast line',
    `表演者：赵大海、孙河\n${marked([...talk, '河哥来了。', '赵先生好。'], '甲：', '乙：')}`,
    '甲：某某来了。乙：某某好。',
  ],
  [
    'introductions',
    [...talk, '我叫赵大海，这位是孙老师。', '小赵认识孙大爷。'].join('\n'),
    '我叫某某，这位是某某。某某认识某某。',
  ],
  [
    'common knowledge',
    [...talk, '于谦就是于大爷。', '对于老师我很尊敬。'].join('\n'),
    '某某就是某某。对于老师我很尊敬。',
  ],
  [
    'nothing, in ordinary words',
    marked([...talk, '我是高兴，经理叫我马上走。', '母亲找王老师。'], '经理：', '母亲：'),
    '甲：我是高兴，经理叫我马上走。乙：母亲找王老师。',
  ],
])('removes the names known from %s', async (_, script, expected) => {
  const [routine] = await routinesIn({ 'a.txt': script });
  expect(routine?.lines.slice(-2).join('')).toBe(expected);
});

test.each(['', '7.txt'])('takes names from the .cfg beside a script, given %j', async (input) => {
  const files = {
    '7.cfg': JSON.stringify({ title: '做饭', roles: ['赵:', '(孙小河):'] }),
    '7.txt': marked([...talk, '赵老师和小河哥。'], '0:', '1:'),
  };
  expect((await routinesIn(files, input))[0]?.lines.at(-1)).toBe('甲：某某和某某。');
});

test('names an input that is not scripts, and a broken .cfg', async () => {
  await expect(routinesIn({ 'a.json': '[\n1,\n2,\n3,\n4]' })).rejects.toThrow('holds no crosstalk script');
  await expect(routinesIn({ '1.cfg': '{', '1.txt': talk.join('\n') })).rejects.toThrow(/1\.cfg is not/);
});
