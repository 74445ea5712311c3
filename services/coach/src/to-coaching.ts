import { type Coaching, Cue, CueKind, type Script } from '@openmic/protocol';
import { type NumberedLine, numberLines } from '@openmic/script';

interface Quoted {
  line: number;
  words: string;
}

/** The coach's reply. Lines are numbered through the whole set. */
export interface Marks {
  laughs: { line: number; size?: keyof typeof laughMs; pauseBefore?: string }[];
  emphasis: Quoted[];
  slow?: Quoted[];
  fast?: Quoted[];
  fillers?: { line: number; sound: string }[];
  applause?: number[];
}

const laughMs = { small: 1100, medium: 1700, big: 2600 };
const pauseMs = { small: 400, medium: 550, big: 800 };

/** The marks as cues of the wanted sections. One that quotes words its line does not have is left out. */
export function toCoaching(marks: Marks, script: Script, sectionIds: string[]): Coaching {
  const lines = numberLines(script);
  const cuesOn = (line: NumberedLine): Cue[] =>
    [...jokeCues(marks, line, script), ...deliveryCues(marks, line, line.number === lines.length)].map(
      (cue) => Cue.fromPartial({ ...cue, line: line.line }),
    );
  return {
    sections: sectionIds.map((sectionId) => ({
      sectionId,
      cues: lines.filter((line) => line.sectionId === sectionId).flatMap(cuesOn),
    })),
  };
}

function jokeCues(
  { laughs }: Marks,
  { number, text, sectionId }: NumberedLine,
  script: Script,
): Partial<Cue>[] {
  const laugh = laughs.find(({ line }) => line === number);
  if (!laugh) return laughs.some(({ line }) => line === number + 1) ? [{ kind: CueKind.SETUP }] : [];

  const { size = 'medium', pauseBefore = lastClause(text) } = laugh;
  const lands = script.callbacks.some(
    ({ words, landSectionId }) => landSectionId === sectionId && text.includes(words),
  );
  const pauses = pauseBefore !== '' && text.includes(pauseBefore);
  return [
    { kind: lands ? CueKind.CALLBACK : CueKind.PUNCHLINE },
    ...(pauses ? [{ kind: CueKind.PAUSE, words: pauseBefore, durationMs: pauseMs[size] }] : []),
    { kind: CueKind.LAUGHTER, durationMs: laughMs[size] },
  ];
}

function deliveryCues(marks: Marks, { number, text }: NumberedLine, endsTheSet: boolean): Partial<Cue>[] {
  const spans = (kind: CueKind, quoted: Quoted[] = []): Partial<Cue>[] =>
    quoted
      .filter(({ line, words }) => line === number && text.includes(words))
      .map(({ words }) => ({ kind, words }));
  const filler = marks.fillers?.find(({ line }) => line === number);
  return [
    ...spans(CueKind.EMPHASIS, marks.emphasis),
    ...spans(CueKind.SLOW, marks.slow),
    ...spans(CueKind.FAST, marks.fast),
    ...(filler ? [{ kind: CueKind.FILLER, words: filler.sound }] : []),
    ...(endsTheSet || marks.applause?.includes(number) ? [{ kind: CueKind.APPLAUSE }] : []),
  ];
}

function lastClause(text: string): string {
  return text.split(/(?<=[，：；。！？])(?=[^\p{P}])/u).at(-1) ?? text;
}
