import { type Coaching, Cue, CueKind, type Script } from '@openmic/protocol';
import { charactersIn, type NumberedLine, numberLines } from '@openmic/script';
import { type LaughSize, type Waits, waitsFor } from './waits.ts';

interface Quoted {
  line: number;
  words: string;
}

/** The coach's reply. Lines are numbered through the whole set. */
export interface Marks {
  laughs: { line: number; size?: LaughSize; pauseBefore?: string }[];
  emphasis: Quoted[];
  slow?: Quoted[];
  fast?: Quoted[];
  fillers?: { line: number; sound: string }[];
  applause?: number[];
}

const usualSize = 'medium';

/** The marks as cues of the wanted sections. One that quotes words its line does not have is left out. */
export function toCoaching(marks: Marks, script: Script, sectionIds: string[]): Coaching {
  const lines = numberLines(script);
  const sizes = lines
    .filter(({ sectionId }) => sectionIds.includes(sectionId))
    .flatMap(({ number }) => marks.laughs.find(({ line }) => line === number) ?? [])
    .map(({ size }) => size ?? usualSize);
  const waits = waitsFor(sizes, charactersIn(script.sections.filter(({ id }) => sectionIds.includes(id))));
  const cuesOn = (line: NumberedLine): Cue[] =>
    [...jokeCues(marks, line, script, waits), ...deliveryCues(marks, line, line.number === lines.length)].map(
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
  waits: Waits,
): Partial<Cue>[] {
  const laugh = laughs.find(({ line }) => line === number);
  if (!laugh) return laughs.some(({ line }) => line === number + 1) ? [{ kind: CueKind.SETUP }] : [];

  const { size = usualSize, pauseBefore = lastClause(text) } = laugh;
  const lands = script.callbacks.some(
    ({ words, landSectionId }) => landSectionId === sectionId && text.includes(words),
  );
  const pauses = pauseBefore !== '' && text.includes(pauseBefore);
  return [
    { kind: lands ? CueKind.CALLBACK : CueKind.PUNCHLINE },
    ...(pauses ? [{ kind: CueKind.PAUSE, words: pauseBefore, durationMs: waits[size].pause }] : []),
    { kind: CueKind.LAUGHTER, durationMs: waits[size].laugh },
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
