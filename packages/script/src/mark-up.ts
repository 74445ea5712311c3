import { asWords } from '@openmic/markup';
import { type Coaching, type Cue, CueKind, type Script } from '@openmic/protocol';

const beats: Partial<Record<CueKind, string>> = {
  [CueKind.CALLBACK]: '[callback]',
  [CueKind.PUNCHLINE]: '[punchline]',
  [CueKind.SETUP]: '[setup]',
};

const spans: Partial<Record<CueKind, [open: string, close: string]>> = {
  [CueKind.EMPHASIS]: ['[emphasis]', '[/emphasis]'],
  [CueKind.SLOW]: ['[pace slow]', '[/pace]'],
  [CueKind.FAST]: ['[pace fast]', '[/pace]'],
};

const reactions: Partial<Record<CueKind, string>> = {
  [CueKind.LAUGHTER]: 'laughter',
  [CueKind.APPLAUSE]: 'applause',
};

/** The lengths that markup accepts. */
const shortestCueMs = 10;
const longestCueMs = 60_000;

/** A filler is a sound, such as 呃 or 那个. Anything more would add words to the set. */
const sound = /^\p{Script=Han}{1,4}$/u;

/**
 * The script as markup. Cues are only ever inserted between its characters, so the words stay as they are,
 * provided that each line is plain words, as `asWords` gives them.
 */
export function markUp(script: Pick<Script, 'sections'>, coaching?: Coaching): string {
  const sections = script.sections.map((section) => {
    const cues = coaching?.sections.find(({ sectionId }) => sectionId === section.id)?.cues ?? [];
    const cuesOn = (line: number): Cue[] => cues.filter((cue) => cue.line === line);
    return [
      heading(section.title),
      ...section.lines.map((text, index) => markLine(text, cuesOn(index + 1))),
    ].join('\n');
  });
  return `${sections.join('\n\n')}\n`;
}

/** A full stop in a heading would be a finding against the script, and no rewrite can change a title. */
function heading(title: string): string {
  return `## ${asWords(title.replaceAll('。', ' '))}`;
}

function markLine(text: string, cues: Cue[]): string {
  const beat = Object.entries(beats).find(([kind]) => cues.some((cue) => cue.kind === kind))?.[1] ?? '';
  const fillers = cues
    .filter((cue) => cue.kind === CueKind.FILLER && sound.test(cue.words))
    .map((cue) => `[filler ${cue.words}]`);
  const after = Object.entries(reactions).flatMap(([kind, name]) =>
    cues.filter((cue) => cue.kind === kind).map((cue) => timed(name, cue)),
  );
  return [beat, ...fillers, insertInside(text, cues), ...after].join('');
}

/** Places pauses and spans. A cue whose words are not in the line, or that crosses another span, is left out. */
function insertInside(text: string, cues: Cue[]): string {
  const insertions: { at: number; order: number; tag: string }[] = [];
  const placed: { start: number; end: number; close: string }[] = [];
  // The longest span goes first, so that a shorter one nests inside it.
  for (const cue of cues.toSorted((a, b) => b.words.length - a.words.length)) {
    // The last occurrence, because a joke keeps its funniest word for the end.
    const start = text.lastIndexOf(cue.words);
    const end = start + cue.words.length;
    if (start < 0 || splitsToken(text, start)) continue;
    if (cue.kind === CueKind.PAUSE) insertions.push({ at: start, order: 0, tag: timed('pause', cue) });

    const span = spans[cue.kind];
    if (!span || start === end || splitsToken(text, end)) continue;
    const overlapping = placed.filter((other) => start < other.end && end > other.start);
    if (overlapping.some((other) => start < other.start || end > other.end || other.close === span[1]))
      continue;
    placed.push({ start, end, close: span[1] });
    insertions.push(
      { at: start, order: placed.length, tag: span[0] },
      { at: end, order: -placed.length, tag: span[1] },
    );
  }
  return insertions
    .toSorted((a, b) => b.at - a.at || b.order - a.order)
    .reduce((marked, { at, tag }) => marked.slice(0, at) + tag + marked.slice(at), text);
}

/** A cue inside `12.5%`, `-5℃`, `1/3` or `PPT` would change how it is read. */
function splitsToken(text: string, at: number): boolean {
  const pair = text.slice(Math.max(0, at - 1), at + 1);
  return /^[\w.,:/~%％°℃$¥￥+-]{2}$/.test(pair) || !text.slice(0, at).isWellFormed();
}

function timed(name: string, { durationMs }: Cue): string {
  const seconds = Math.min(Math.max(durationMs, shortestCueMs), longestCueMs) / 1000;
  return durationMs > 0 ? `[${name} ${seconds}s]` : `[${name}]`;
}
