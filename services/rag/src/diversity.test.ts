import { expect, test } from 'vitest';
import { diversify } from './diversity.ts';

const ranking = (...texts: string[]) => texts.map((text) => ({ jokeId: text, text }));
const picked = (...args: Parameters<typeof diversify>) => diversify(...args).map(({ text }) => text);

test('a ranking whose best joke is taken gives its next, and one that runs out leaves its turns to the others', () => {
  const rankings = [ranking('甲', '乙', '丙', '丁', '己'), ranking('甲', '戊'), []];
  expect(picked(rankings, 5)).toEqual(['甲', '戊', '乙', '丙', '丁']);
});

test('a retelling is passed over, and another joke on the same subject is not', () => {
  const [joke, retold, other] = [
    '房东说这房子拎包入住，我去了才知道，只放得下那个包。',
    '中介说：这房子拎包入住！去了才知道只放得下一个包……',
    '房东说这房子冬暖夏凉，后来发现他说反了。',
  ];
  expect(picked([ranking(joke, retold, other)], 3)).toEqual([joke, other]);
  expect(picked([ranking(retold, other)], 3, [joke])).toEqual([other]);
});

test('a short joke is not taken for a long one that happens to have its words', () => {
  const long =
    '老板说今天不加班，大家都很高兴，收拾东西走到门口，发现门从外面锁上了，窗台上还整整齐齐摆着二十份夜宵和二十床被子。';
  expect(picked([ranking(long, '今天不加班？')], 2)).toHaveLength(2);
});
