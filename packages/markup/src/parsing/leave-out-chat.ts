import type { Report } from '../performance.ts';
import { toSimplified } from '../speech/to-simplified.ts';
import { isRule } from './headings.ts';
import { quote } from './quote.ts';
import { scanLine } from './scan-line.ts';
import type { SourceLine } from './source-lines.ts';

const fence = /^(?:> ?){0,4}(?:`{3,}|~{3,}) ?[\w+-]*$/;
const copyButton = /^(?:markdown|text|plaintext)? ?(?:copy(?: code)?|复制(?:代码)?|複製)$/i;

const work = '(?:脱口秀|段子|稿|脚本|剧本|文案|版本|内容|表演|标记|script|set|routine)';
const preamble = new RegExp(
  `^(?:(?:好的|好嘞|当然|没问题|可以|收到|sure|certainly|of course|okay).{0,30})?(?:以下|下面是|这是|这里是|[为给帮][你您]|根据[你您]|here(?:'s|’s| is)).{0,60}${work}`,
  'i',
);
const signOff =
  /^(?:希望.{0,20}(?:喜欢|满意|帮助|帮到|有用|符合)|(?:如果|如|若)[你您]?还?(?:有?需要|需|想|有).{0,40}(?:调整|修改|改|告诉我|我可以|再写)|(?:需要|要不要)我|祝[你您]?(?:演出|表演)|(?:i )?hope (?:you|this|it)|let me know|would you like|feel free)/i;
const acknowledgement =
  /^(?:好的|好嘞|当然(?:可以)?|没问题|收到|sure|certainly|of course)(?:[!！。.]?$|[,，!！].{0,60}[:：]$)/i;
const answersRequest = /^(?:好的|好嘞|当然|没问题|收到|以下|[a-z])|[为给帮据][你您]/i;
const addressesRoom = /大家|各位|你们|我的/;

function says(pattern: RegExp, { text }: SourceLine): boolean {
  return pattern.test(toSimplified(text.slice(0, 200)).replace(/^[^\p{L}\d]+/u, ''));
}

/**
 * Leaves out code fences and what an assistant says around a script. A line goes unreported only when
 * both its place and its wording mark it as the assistant's.
 */
export function leaveOutChat(lines: SourceLine[], report: Report): SourceLine[] {
  const fences = lines.filter(({ text }) => fence.test(text)).length;
  return fences === 0 ? withoutUnfencedChat(lines) : withoutFencedChat(lines, report);
}

function withoutFencedChat(lines: SourceLine[], report: Report): SourceLine[] {
  const content: SourceLine[] = [];
  const outside = new Set<SourceLine>();
  let isInside = false;
  for (const line of lines) {
    if (fence.test(line.text)) {
      isInside = !isInside;
      continue;
    }
    content.push(line);
    if (!isInside) outside.add(line);
  }
  const inside = content.filter((line) => !outside.has(line));
  const holdsScript =
    lengthOf(inside) > lengthOf([...outside].filter((line) => !isChat(line))) ||
    inside.some(({ text }) => text.startsWith('## ') || hasCue(text));
  if (!holdsScript) return content;

  const lastInside = inside.at(-1)?.line ?? 0;
  return content.flatMap((line) => {
    const { text } = line;
    if (!outside.has(line) || !/\p{L}/u.test(text)) return [line];
    // An assistant's notes name cues too, but in lists or in code spans.
    if (hasCue(text) && !/^(?:[-*] |\d+\. )|`/.test(text) && !says(preamble, line)) return [line];
    if (isChat(line)) return [];
    if (line.line < lastInside && text.startsWith('#')) return [line];
    if (line.line < lastInside && /^\*\*[^*。！？]+\*\*$/.test(text)) return [{ ...line, text: `# ${text}` }];
    const message = `${quote(text)} is outside the code fence, and is not spoken. Move it inside to have it said, or delete it.`;
    report({ rule: 'outside-fence', line: line.line, message });
    return [];
  });
}

/** Without a fence, only a rule or a heading sets the assistant's words apart from the script. */
function withoutUnfencedChat(lines: SourceLine[]): SourceLine[] {
  const written = lines.filter(({ text }) => text !== '');
  const [first, second] = written;
  const chat = new Set<SourceLine>();
  if (
    first &&
    second &&
    says(preamble, first) &&
    says(answersRequest, first) &&
    !says(addressesRoom, first)
  ) {
    const isSetApart = isRule(second.text) || /^(?:#|\*\*|【|>)/.test(second.text);
    if (isSetApart || says(acknowledgement, first)) chat.add(first);
  }
  const lastRule = written.findLastIndex(({ text }) => isRule(text));
  const signsOff = (line: SourceLine): boolean => says(signOff, line) && !says(addressesRoom, line);
  // An assistant that opened the text may close it too, with no rule.
  if (chat.size > 0 && written.length > 2)
    for (const line of written.slice(-1).filter(signsOff)) chat.add(line);
  const tail = lastRule < 0 ? [] : written.slice(lastRule + 1);
  if (tail.every(signsOff)) {
    for (const line of tail) chat.add(line);
  }
  return lines.filter((line) => !chat.has(line));
}

function isChat(line: SourceLine): boolean {
  return [preamble, signOff, acknowledgement, copyButton].some((pattern) => says(pattern, line));
}

function hasCue(text: string): boolean {
  return scanLine(text).marks.some(({ instruction }) => instruction.kind !== 'problem');
}

function lengthOf(lines: SourceLine[]): number {
  return lines.reduce((sum, { text }) => sum + text.length, 0);
}
