import type { Finding } from '@openmic/markup';
import { excerpt, type SpokenLine } from './spoken-lines.ts';

const label = /^([\p{L}\d ]{1,12}?) ?(?:\([^()]{0,20}\))? ?:(?! ?$)/u;

/** Only ever a script's name for a speaker. */
const stageRole =
  /^(?:[甲乙丙丁]|[逗捧]哏?|旁白|主持人|(?:脱口秀)?演员|表演者|(?:观众|路人|角色)[甲乙丙丁a-d\d]|speaker ?\w?|host|comedian)$/;

/** A person, who may also open a line of a list: 房东：一种每月出现一次的生物。 */
const person =
  /^(?:[我你他她男女ab]|观众|[我他她]?(?:老?[妈爸]|妈妈|爸爸|爷爷|奶奶|姥姥|外婆|老婆|老公|媳妇|儿子|女儿|[男女]?朋友|[男女]友|室友|同事|同学|老板|领导|房东|邻居|闺蜜|[哥姐弟妹]{1,2})|中介|租客|客服|客户|顾客|[甲乙]方|医生|护士|病人|老师|学生|家长|孩子|教练|司机|乘客|警察|保安|经理|主管|店员|服务员|收银员|快递员|面试官|理发师|hr|对方|大[爷妈哥姐叔]|阿姨|师傅|(?:外卖|快递)?小哥|[小老][王李张刘陈赵明红美])$/;

/** A surname and one or two more characters. Only a name that keeps returning is taken for a speaker. */
const fullName = /^[王李张刘陈杨黄赵吴徐孙胡朱郭罗郑梁韩冯邓曹彭][^说问答喊道想叫]{1,2}$/;

const definition = /: ?(?:一种|一个|指|就是|名词)/;

/** A label that follows a sentence on the same line. */
const laterLabel = /[。!?] ?(\p{L}{1,6}):/gu;

/** Speaker labels make a set a sketch, and the voice would read them out. Reported speech is fine. */
export function checkDialogueFormat(lines: SpokenLine[]): Finding[] {
  const candidates = lines.map((line, index) => ({ line, index, name: label.exec(line.folded)?.[1] ?? '' }));
  const byName = Map.groupBy(candidates, ({ name }) => name);
  const labelled = candidates.filter(
    ({ line, name }) =>
      stageRole.test(name) ||
      (person.test(name) && !definition.test(line.folded)) ||
      (fullName.test(name) && (byName.get(name)?.length ?? 0) >= 2),
  );
  // One person's name before a colon can be a way to tell it; an exchange, or a habit, is a script.
  return labelled
    .filter(({ line, index, name }, position) => {
      const neighbours = [labelled[position - 1], labelled[position + 1]];
      const isExchange =
        neighbours.some((other) => other !== undefined && Math.abs(other.index - index) <= 2) ||
        line.folded.matchAll(laterLabel).some(([, other = '']) => person.test(other));
      return stageRole.test(name) || isExchange || labelled.length >= 3;
    })
    .map(({ line }) => ({
      rule: 'dialogue-format',
      line: line.line,
      message: `The line opens with the speaker label ${excerpt(/^[^:：]*./.exec(line.text)?.[0] ?? '')}. One comedian tells the set: delete the label, or report the speech, as in 房东说 or 我就问他.`,
    }));
}
