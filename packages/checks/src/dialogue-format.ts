import type { Finding } from '@openmic/markup';
import { excerpt, type SpokenLine } from './spoken-lines.ts';

const label = /^([\p{L}\d ]{1,12}?) ?(?:\([^()]{0,20}\))? ?:(?! ?$)/u;

/** Only ever a script's name for a speaker. */
const stageRole =
  /^(?:[甲乙丙丁]|[逗捧]哏?|旁白|主持人|(?:脱口秀)?演员|表演者|(?:观众|路人|角色)[甲乙丙丁a-d\d]|speaker ?\w?|host|comedian)$/;

/** A person, who may also open a line of a list: 房东：一种每月出现一次的生物。 */
const person =
  /^(?:[我你他她男女ab]|观众|[我他她]?(?:老?[妈爸]|妈妈|爸爸|爷爷|奶奶|姥姥|外婆|老婆|老公|媳妇|儿子|女儿|[男女]?朋友|[男女]友|室友|同事|同学|老板|领导|房东|邻居|闺蜜|[哥姐弟妹]{1,2})|中介|租客|客服|客户|顾客|[甲乙]方|医生|护士|病人|老师|学生|家长|孩子|教练|司机|乘客|警察|保安|经理|主管|店员|服务员|收银员|快递员|面试官|理发师|hr|对方|大[爷妈哥姐叔]|阿姨|师傅|(?:外卖|快递)?小哥|[小老][王李张刘陈赵明红美])$/;

const definition = /: ?(?:一种|一个|指|就是|名词)/;

/** Speaker labels make a set a sketch, and the voice would read them out. Reported speech is fine. */
export function checkDialogueFormat(lines: SpokenLine[]): Finding[] {
  const labelled = lines.flatMap((line, index) => {
    const name = label.exec(line.folded)?.[1] ?? '';
    if (stageRole.test(name)) return [{ line, name, index }];
    if (!person.test(name) || definition.test(line.folded)) return [];
    return [{ line, name, index }];
  });
  // One person's name before a colon can be a way to tell it; an exchange, or a habit, is a script.
  const isExchange = (position: number): boolean =>
    [labelled[position - 1], labelled[position + 1]].some(
      (other) => other !== undefined && Math.abs(other.index - (labelled[position]?.index ?? 0)) <= 2,
    );
  return labelled
    .filter(({ name }, position) => stageRole.test(name) || labelled.length >= 3 || isExchange(position))
    .map(({ line }) => ({
      rule: 'dialogue-format',
      line: line.line,
      message: `The line opens with the speaker label ${excerpt(/^[^:：]*./.exec(line.text)?.[0] ?? '')}. One comedian tells the set: delete the label, or report the speech, as in 房东说 or 我就问他.`,
    }));
}
