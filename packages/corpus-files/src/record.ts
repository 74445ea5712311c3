export interface Place {
  /** Such as `jokes.zip/a.csv`. */
  file: string;
  /** Such as `row 12`, `line 3`, `[4].content` or `whole file`. */
  at: string;
}

export interface Joke {
  text: string;
  source: string;
  rating?: number | undefined;
  title?: string | undefined;
  topic?: string | undefined;
  /** Only from OpenMic's own exports: other files' ids mean nothing outside them. */
  id?: string | undefined;
}

export type SkipReason =
  | 'empty'
  | 'not-a-joke'
  | 'heading'
  | 'damaged'
  | 'crosstalk'
  | 'side-file'
  | 'unsupported'
  | 'link';

export interface Skipped {
  kind: 'skipped';
  place: Place;
  reason: SkipReason;
  detail?: string;
}

export type CorpusRecord = ({ kind: 'joke'; place: Place } & Joke) | Skipped;

/** What a format's reader finds, before cleaning. */
export type Found =
  | { at: string; text: string; title?: string | undefined; rating?: unknown }
  | { at: string; exported: Joke }
  | { at: string; reason: SkipReason; detail?: string };

export const wholeFile = 'whole file';

export function skippedFile(file: string, reason: SkipReason, detail: string): Skipped {
  return { kind: 'skipped', place: { file, at: wholeFile }, reason, detail };
}
