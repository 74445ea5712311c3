import { expect, test } from 'vitest';
import { excerpt } from './excerpt.ts';

test('a joke that fits is whole', () => {
  expect(excerpt('房东涨价了。', 6)).toBe('房东涨价了。');
});

test('a long joke keeps whole sentences from both ends, with their closing quotes', () => {
  const text = `他问：“有房吗？”${'中介带他看了一套。'.repeat(9)}他说：“就它了！”那是中介的家。`;
  expect(excerpt(text, 32)).toBe('他问：“有房吗？”……他说：“就它了！”那是中介的家。');
});

test.each(['哈', '😂', '。', '好。\n'])(
  'a run of %j is cut within the limit, and its end is kept',
  (unit) => {
    for (const most of [119, 120, 121]) {
      const cut = excerpt(`${unit.repeat(300)}包袱在这里`, most);
      expect(cut.length).toBeLessThanOrEqual(most);
      expect([cut.isWellFormed(), cut.endsWith('包袱在这里')]).toEqual([true, true]);
    }
  },
);
