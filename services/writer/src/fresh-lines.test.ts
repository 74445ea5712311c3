import { expect, test } from 'vitest';
import { freshLines } from './fresh-lines.ts';

const said = ['有一次我在网上看房，中介给了我一张看起来很可靠的名片。'];

test.each([
  ['an earlier line under a new opening', '还有一回，我在网上看房，中介给了我一张看起来很可靠的名片。'],
  ['a stutter', '结果我甚至还在看电视剧，甚至还在看电视剧的剧情，甚至还在看电视剧的情节。'],
  ['a speaker label', '甲：你怎么又搬家了？'],
  ['a life lesson', '所以我们要珍惜身边的人，热爱生活。'],
  ['a word to avoid', '结果我的前任也住在这栋楼。'],
  ['English', 'I am sorry, but I cannot help with that 请求.'],
])('%s is dropped', (_kind, draft) => {
  expect(freshLines([draft], said, ['前任'])).toEqual([]);
});

test('a line that only picks up earlier words is kept, and its own repeat is not', () => {
  const line = '结果那张名片的背面，印着他自己的求租信息。';
  expect(freshLines([line, line], said, [])).toEqual([line]);
});
