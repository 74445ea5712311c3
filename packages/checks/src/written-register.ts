import type { Finding } from '@openmic/markup';
import { excerpt, ownWords, type SpokenLine } from './spoken-lines.ts';

/** The joints of an essay. The formulas of notices, such as 经研究决定, are left out: on stage they are always parody. */
const essayWords =
  /综上所述|总而言之|由此可见|与此同时|除此之外|换言之|毋庸置疑|不可否认|不容忽视|显而易见|值得(?:注意|一提|深思|关注)|在?当[今代]社会|在现代社会|随着[^,。]{2,14}的(?:发展|进步|普及|加快|提高|推进|到来|增长|上涨)|在[^,。]{2,12}的(?:背景|前提)下|(?:一定|某种)程度上|(?<=^|[,。;!?])(?:然而|因此|此外|从而|进而|故而|继而)|日益|日趋|愈发|诸多|诸如|显著|至关重要|不可或缺|息息相关|层出不穷|广泛关注|深远的?影响|重要的?(?:意义|组成部分)|普遍(?:现象|存在)|进行了?(?:深入|全面|充分)|导致了|亟[待需]/g;

/** A line that shows that someone is talking, or winking. */
const talk = /[吧呢啊嘛呀呗啦咱啥你!?]|我(?!们)/;

/** Announces a text that is then read out or imitated. */
const document =
  /[写念读发贴交出背][^,。]{0,10}(?:通知|公告|报告|检讨|总结|论文|作文|邮件|声明|周报|纪要|通报|文件|申请|说明|情书|稿)|官腔|公文|书面语|新闻联播|播音腔|这么[写说念]的|原话|[写念]道|:$/;
const linesOfDocument = 6;

/** Lines with one such word each are a fault only as a habit. */
const habit = { lines: 4, share: 0.2 };

export function checkWrittenRegister(lines: SpokenLine[]): Finding[] {
  const bookish = lines.flatMap((line, index) => {
    const said = ownWords(line.folded);
    const words = [...new Set(said.match(essayWords))];
    if (words.length === 0 || line.getsLaugh) return [];
    const isReadOut = lines
      .slice(Math.max(0, index - linesOfDocument), index + 1)
      .some(({ section, folded }) => section === line.section && document.test(folded));
    return isReadOut ? [] : [{ line: line.line, words, isTalk: talk.test(said) }];
  });
  const isHabit = bookish.length >= Math.max(habit.lines, lines.length * habit.share);
  return bookish
    .filter(({ words, isTalk }) => isHabit || words.length >= (isTalk ? 3 : 2))
    .map(({ line, words }) => ({
      rule: 'written-register',
      line,
      message: `The line reads like an essay: ${words.slice(0, 4).map(excerpt).join(', ')}. Say it as you would to a friend: a short sentence about who did what, joined with 结果, 可是 or 所以.`,
    }));
}
