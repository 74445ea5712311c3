import { countCharacters, parseMarkup } from '@openmic/markup';
import { charactersPerSecond } from '@openmic/script';

/** All that a judge sees of a set. */
export interface BlindText {
  lines: string[];
  /** As spoken. */
  characters: number;
}

const title = /^(?:《[^》]*》|(?:标题|题目)[:：].*)$/u;
const heading = /^(?:\*\*[^*。！？，]{1,20}\*\*|【[^】]{1,20}】)[:：]?$/u;
const runsOn = /[，、：；,:;—]$/u;
const ended = /[。！？!?….][”’"」』）)]*$/u;
const sentence = /[^。！？!?]*[。！？!?]+[”’」』）)]*|[^。！？!?]+$/gu;

/** The words alone, one sentence a line, so that neither cues, headings nor line breaks tell who wrote them. */
export function blindText(source: string): BlindText {
  const body = source
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !heading.test(line))
    .filter((line, index) => index > 0 || !title.test(line));
  const words = parseMarkup(body.join('\n'))
    .sections.flatMap((section) => section.lines)
    .map(({ text }) =>
      text
        .replaceAll('**', '')
        .replaceAll(/"([^"]*)"|「([^」]*)」/gu, '“$1$2”')
        .trim(),
    )
    .filter((text) => /[\p{L}\p{N}]/u.test(text))
    .map((text) => (runsOn.test(text) ? text : `${text}${ended.test(text) ? '' : '。'}\n`))
    .join('');
  const lines = words
    .split('\n')
    .flatMap((passage) => passage.match(sentence) ?? [])
    .map((line) => line.trim());
  return { lines, characters: countCharacters(lines.join('\n')) };
}

/** At the pace that budgets use, which allows for pauses and laughs. It is the same for every writer. */
export function minutesOf({ characters }: BlindText): number {
  return characters / charactersPerSecond / 60;
}
