import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandsOf, lettersOf } from './bands.ts';
import { sameJoke } from './likeness.ts';

const setup = '我去面试，老板问我最大的缺点是什么。我说我太诚实了。老板说他不觉得诚实是缺点。我说：';
const joke = `${setup}“谁在乎你怎么觉得，月薪给5000就行。”`;

function alike(first: string, second: string): boolean {
  const shareBand = !new Set(bandsOf(first)).isDisjointFrom(new Set(bandsOf(second)));
  return shareBand && sameJoke(lettersOf(first), lettersOf(second));
}

test.for([
  ['other punctuation', joke.replaceAll(/[，。：“”]/g, ' ')],
  ['wide digits', joke.replace('5000', '５０００')],
  [
    'a few changed characters',
    joke.replace('去面试', '来面试').replace('最大', '最严重').replace('在乎', '在意'),
  ],
  ['a title', `【职场笑话】诚实的人\n${joke}`],
  ['a tail', `${joke}（转自网络，喜欢请点赞）`],
  ['all of these', `每日一笑 ${joke.replace('太诚实', '很诚实').replaceAll('，', ',')} 哈哈哈哈`],
])('a joke with %s is the same joke', ([, retold = '']) => {
  expect(alike(joke, retold)).toBe(true);
});

test.for([
  ['another punchline', joke, `${setup}“那我再想一个。”`],
  ['a short new ending to a long setup', `${joke}${setup}我辞职了`, `${joke}${setup}您被开除`],
  ['a riddle in the same frame', '问：什么动物最高？答：猪', '问：什么动物最懒？答：猪'],
  [
    'a frame filled in otherwise',
    '客：这鱼新鲜吗？店：您放心。客：它怎么在叹气？',
    '客：这瓜保甜吗？店：您放心。客：你怎么在发抖？',
  ],
  [
    'a place in a longer story',
    joke,
    `${joke}后来我换了一家公司，这回学乖了，说我最大的缺点是不诚实。老板问真的吗，我说假的，他想到现在。`,
  ],
])('a joke with %s is another joke', ([, first = '', second = '']) => {
  expect(sameJoke(lettersOf(first), lettersOf(second))).toBe(false);
});

test('the order of two texts does not matter, so an export comes back whole in any order', async () => {
  const edits = fc.array(fc.tuple(fc.nat(50), fc.nat(2), fc.constantFrom('', '我', '老板')), {
    maxLength: 5,
  });
  const edited = edits.map((all) =>
    all.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), lettersOf(joke)),
  );
  await fc.assert(
    fc.asyncProperty(edited, edited, async (first, second) => {
      expect(sameJoke(first, second)).toBe(sameJoke(second, first));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('bands stay as stored corpora have them', () => {
  expect(bandsOf(joke).slice(0, 3)).toEqual([-1001589669, 2115236050, -883054492]);
});
