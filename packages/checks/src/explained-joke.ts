import type { Finding } from '@openmic/markup';
import { excerpt, ownWords, type SpokenLine, wordsOf } from './spoken-lines.ts';

/** A joke that was just told, and not someone else's or jokes at large. */
const thisJoke = '(?:这|刚才那?|刚刚那?)一?[个句段]?(?:笑话|段子|梗|包袱|玩笑)';
const clauseStart = '(?:^|[,。!?;—…]) ?(?:其实|所以|而|那么?|你看)?';

const explanations = [
  `${thisJoke}的?(?:笑点|意思|梗|精髓|妙处|关键)(?:其实)?就?(?:是|在)`,
  `${thisJoke}(?:之所以|为什么)(?:好笑|搞笑|有趣)`,
  `${thisJoke}(?:其实)?(?:是说|说的是|是在讽刺|讽刺的是|好笑就?好?笑?在)`,
  '(?:这里|这儿|这句话?|这件?事)的?(?:笑点|梗|包袱)(?:其实)?就?(?:是|在于)',
  '(?:这里|这句话?|这件?事|这)?(?:笑点|(?:好笑|搞笑|幽默)(?:的地方|的点|之处))(?:其实)?就?在于',
  '(?:这|这句话|这件?事)?之所以(?:好笑|搞笑),?就?是因为',
  '(?:这|这里|这句话?)(?:其实)?就?(?:是|用了|用的是|玩的是)一?个?(?:谐音梗?|双关语?|一语双关),(?:因为|意思是|既|指的|表面)',
  // Not after 因为: a superstition about two words that sound alike is a common setup.
  '这里的[^,。]{1,12}(?:是(?:一?个)?(?:双关|一语双关)|是[^,。]{1,8}的谐音|[和跟与][^,。]{1,8}(?:谐音|同音))',
  '我?来?(?:给大家)?解释一下(?:这个|刚才的?那?个?)(?:笑话|段子|梗|笑点)',
].map((pattern) => new RegExp(clauseStart + pattern));

/** Also opens many a good tag, so it counts only where the marks say that no laugh comes of it. */
const restatement =
  /^(?:(?:你们?|大家)?(?:听?懂了?|明白了?)[吗吧没]\??,?)?(?:也就是说|换句话说|换言之|说白了|(?:我的|他的|她的)?意思就?是)/;
const pairsRestated = 3;

export function checkExplainedJoke(lines: SpokenLine[]): Finding[] {
  return lines
    .filter((line, index) => line.beat !== 'callback' && (explains(line) || restates(line, lines[index - 1])))
    .map(({ line, text }) => ({
      rule: 'explained-joke',
      line,
      message: `${excerpt(text)} explains a joke. Delete the explanation and stop on the punchline, or add a tag that takes it further.`,
    }));
}

function explains({ folded }: SpokenLine): boolean {
  // A pun's two words are often in quotation marks, and are no one else's speech.
  const said = ownWords(folded.replaceAll(/[“「‘"]([^”」’"]{1,6})[”」’"]/g, '$1'));
  return explanations.some((pattern) => pattern.test(said));
}

function restates(line: SpokenLine, before: SpokenLine | undefined): boolean {
  if (!before?.getsLaugh || line.getsLaugh || line.beat || !restatement.test(line.folded)) return false;
  const words = wordsOf(line.folded.replace(restatement, ''));
  const pairs = new Set(Array.from({ length: words.length - 1 }, (_, at) => words.slice(at, at + 2)));
  return [...pairs].filter((pair) => before.folded.includes(pair)).length >= pairsRestated;
}
