import type { Finding } from '@openmic/markup';
import { excerpt, type SpokenLine } from './spoken-lines.ts';

/** Clauses that only take leave. */
const farewell =
  /^(?:好了?|好啦|那么?|(?:非常)?(?:谢谢|感谢|多谢).{0,8}|我是.{1,6}|晚安|再见|拜拜|(?:我们|咱们)?下[次期回].{0,3}|(?:我|今天|我今天)的?.{0,6}就?到[这此].{0,3}|(?:你们|大家)?说?(?:对不对|是不是|对吧|是吧)\?|thank you|thanks)$/;

/** Ways to announce a lesson or to exhort. */
const frame =
  /告诉(?:了?我们|大家|自己)|教会了?我|让我(?:明白|懂得|学会)|我(?:终于|才|渐渐|突然)?(?:明白|懂得|领悟|意识到)|让我们|[愿祝](?:你|我们|大家|每|所有|各位|在座)|希望(?:大家|你们?|我们|每|各位|在座|所有)|(?:我们|大家|每个人)(?:都|一定|也)?(?:要|应该|值得)|(?:人生|生活)(?:就|不就|其实|本来?就|不只?)?[是像]|(?:人生|生活)(?:虽然|嘛|啊|的)|(?:无论|不管).{1,16}[都也总]|只要.{1,16}[就总]|最重要的|重要的是|真正的|才是|记住|不要忘|别忘|所以|总之|其实/;

/** What lessons are about. */
const virtue =
  /珍惜|感恩|热爱生活|热爱|勇敢|勇气|坚持|不要?放弃|永不言弃|初心|梦想|美好|幸福|快乐|温暖|善待|善良|真诚|乐观|积极|心态|成长|真谛|意义|力量|阳光|笑着?面对|微笑|笑对|面对生活|拥抱|做自己|[爱信]自己|更好的自己|属于自己的|温柔以待|陪伴|包容|理解|心中有|充满希望|风雨|彩虹|当下|身边的人|努力|加油|未来|诗和远方|明天会更好/g;

/** A host's courtesy, not a moral. */
const goodWishes = /(?:今晚|今天|周末|新年|节日?|生日|假期)[^,]{0,4}快乐$/;

/** After the last fine word, these only finish the lesson. Anything else may be the twist. */
const lessonTail =
  /^(?:[的地吧啊呀哦着了去和与]|自己|生活|人生|世界|每一?[天刻个]|下去|到底|时光|一切|一点|家人|别人|他人|朋友|彼此|所在|方向|追求|前行|向前|面对|挑战|困难|答案|家|人)*$/;

/** Flags a set whose last thought, before any farewell, is a life lesson with no joke after it. */
export function checkPreachyEnding(lines: SpokenLine[]): Finding[] {
  for (const line of lines.toReversed()) {
    const sentence = lastSentence(line.folded);
    if (sentence === undefined) continue;
    if (line.beat === 'callback' || !isLesson(sentence)) return [];
    const message = `The set ends on a life lesson: ${excerpt(sentence.replaceAll(',', '，'))}. Cut it and end on the last laugh, or replace it with a callback to an earlier joke.`;
    return [{ rule: 'preachy-ending', line: line.line, message }];
  }
  return [];
}

function lastSentence(text: string): string | undefined {
  return text
    .slice(-400)
    .split(/(?<=[。!?])(?![”」"])/)
    .map((sentence) => {
      const clauses = sentence
        .replace(/[。!.~ ]+$/, '')
        .trim()
        .split(',');
      return clauses.slice(0, clauses.findLastIndex((clause) => !farewell.test(clause.trim())) + 1).join(',');
    })
    .findLast((sentence) => /\p{L}/u.test(sentence));
}

function isLesson(sentence: string): boolean {
  // A lesson in someone else's mouth is a joke about them.
  if (/[“「"]|(?:老板|领导|房东|中介|[妈爸他她])(?:还|就|又)?(?:说|跟我|告诉我)/.test(sentence)) return false;
  if (goodWishes.test(sentence)) return false;
  const virtues = [...sentence.matchAll(virtue)];
  const last = virtues.at(-1);
  if (last === undefined || !frame.test(sentence)) return false;
  const tail = sentence.slice(last.index + last[0].length);
  if (!lessonTail.test(tail)) return false;
  return (
    virtues.length >= 2 ||
    /告诉(?:了?我们|大家)|让我们|[愿望](?:你|我们|大家|每)|我们都?(?:要|应该)/.test(sentence)
  );
}
