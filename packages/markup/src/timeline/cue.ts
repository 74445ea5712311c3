import type { Beat, Span, TimedPart } from '../performance.ts';

interface Place {
  line: number;
  /** The section's title. */
  section: string;
}

export interface SpeechCue extends Place {
  kind: 'speech';
  /** As shown. */
  text: string;
  /** As sent to the voice. */
  spoken: string;
  /** 1 is normal. */
  speed: number;
  /** Ordered, disjoint stretches of `text`. */
  emphasis: Span[];
  beat?: Beat;
  filler?: boolean;
}

export type PlannedCue = SpeechCue | (Place & TimedPart);

export type Cue = PlannedCue & { startMs: number; endMs: number };

export interface Timeline {
  durationMs: number;
  cues: Cue[];
}
