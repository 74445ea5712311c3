/** Every figure that decides how long a show lasts. */

/** Of speech at normal pace, with the silence before and after each piece trimmed. */
export const syllablesPerSecond = 4.6;

export const paceSpeeds = { slow: 0.85, normal: 1, fast: 1.15 } as const;

export const defaultCueMs = { pause: 600, laughter: 2000, applause: 3000 } as const;

/** What "short" and "long" do to a cue's default length. */
export const cueScales = { short: 0.5, long: 2 } as const;

export const shortestCueMs = 10;
export const longestCueMs = 60_000;

/** Silence between two cues, neither of which is a written pause. */
export const gapMs = {
  /** A pace change, or a long clause that was split between words. */
  word: 40,
  clause: 160,
  sentence: 280,
  line: 420,
  section: 800,
  beforeReaction: 80,
  afterReaction: 160,
} as const;

export const longestShowMs = 3_600_000;
