import { cleanText, type Line, paragraphsOf, splitSpeaker } from '@openmic/corpus-files';
import type { Script, Turn } from './routine.ts';

export interface Description {
  title: string;
  roles: string[];
}

const castLine = /^[(（【]?(?:表演者?|演员|演出者?|合说|逗哏|捧哏|人物|作者|整理|口述)\s*[:：]\s*(.{2,40})$/;
const fewestTurns = 4;

/** A file with a description is one script. In any other, blank lines separate scripts. */
export function parseScripts(
  raw: readonly Line[],
  file: string,
  description: Description | undefined,
): Script[] {
  const lines = raw
    .map((line) => ({ ...line, text: cleanText(line.text).replaceAll('\n', ' ') }))
    .filter(({ text }) => text !== '');
  const blocks = description ? [lines] : splitScripts(lines);
  return blocks.flatMap((block) => {
    const { title, cast, turns } = parseScript(block.map(({ text }) => text));
    if (turns.length < fewestTurns) return [];
    const place = blocks.length > 1 ? `${file}, line ${block[0]?.number}` : file;
    return {
      place,
      title: description?.title ?? title,
      cast: [...cast, ...(description?.roles ?? [])],
      turns,
    };
  });
}

function splitScripts(lines: Line[]): Line[][] {
  const scripts: Line[][] = [];
  for (const block of paragraphsOf(lines)) {
    const previous = scripts.at(-1);
    // A title or a cast that stands apart belongs to the script below it.
    if (previous && previous.filter(({ text }) => !castLine.test(text)).length < fewestTurns)
      scripts[scripts.length - 1] = [...previous, ...block];
    else scripts.push(block);
  }
  return scripts;
}

function parseScript(lines: string[]): Omit<Script, 'place'> {
  const split = lines.map((line) => splitSpeaker(line));
  const counts = Map.groupBy(split, (turn) => turn?.speaker);
  // `他说：` opens a line now and then; a speaker's mark comes back.
  const isSpeaker = (speaker: string | undefined): boolean =>
    speaker !== undefined && (counts.get(speaker)?.length ?? 0) >= 2;
  const marked = split.filter((turn) => isSpeaker(turn?.speaker)).length >= lines.length / 2;

  const header: string[] = [];
  const cast: string[] = [];
  const turns: Turn[] = [];
  for (const [index, line] of lines.entries()) {
    const turn = split[index];
    const named = isSpeaker(turn?.speaker) ? undefined : castLine.exec(line)?.[1];
    const last = turns.at(-1);
    if (named !== undefined) cast.push(...named.split(/[^\p{L}]+/u));
    else if (!marked) turns.push({ speaker: undefined, words: line });
    else if (turn && (last || isSpeaker(turn.speaker))) turns.push(...splitRunOn(turn));
    else if (last) last.words += line;
    else header.push(line);
  }
  return { title: header.join(' '), cast, turns: turns.filter(({ words }) => words !== '') };
}

/** A lost line end leaves the partner's mark inside a line. */
function splitRunOn({ speaker, words }: Turn): Turn[] {
  const [first = '', ...rest] = words.split(/(?<=[。！？!?…)）])\s*([01甲乙])[:：](?!\d)/);
  const others = rest.flatMap((mark, index) =>
    index % 2 === 0 ? [{ speaker: mark, words: rest[index + 1] ?? '' }] : [],
  );
  return [{ speaker, words: first }, ...others];
}
