import type { Cue, Timeline } from '@openmic/markup';
import { ease, envelope, scatter, wander, wave } from './motion.ts';

/** Everything that moves, at one moment. Values run from 0 to 1 unless they say otherwise. */
export interface Pose {
  mouthOpen: number;
  /** From -1, rounded, to 1, spread. */
  mouthSpread: number;
  blink: number;
  browRaise: number;
  smirk: number;
  /** From -1, the left of the picture, to 1. So are `headTilt` and `lean`. */
  gaze: number;
  headTilt: number;
  lean: number;
  nod: number;
  breath: number;
  /** How far the free hand is raised. */
  gesture: number;
  laughter: number;
  applause: number;
}

export type Choreography = (timeMs: number) => Pose;

const levelMs = 10;
const silentLevel = 0.03;
const blinkEveryMs = 3200;
const blinkMs = 200;

/** The pose is a pure function of time, so frames can be drawn in any order. */
export function choreograph({ cues }: Timeline, speechLevels: Float32Array): Choreography {
  const speech = cues.filter((cue) => cue.kind === 'speech');
  const setups = speech.filter((cue) => cue.beat === 'setup' || /[？?]\P{L}*$/u.test(cue.text));
  const gestures = speech.filter((cue, index) => isGestured(cue, index));
  const laughs = cues.filter((cue) => cue.kind === 'laughter');
  const ovations = cues.filter((cue) => cue.kind === 'applause');
  const loudLevel = typicalPeak(speechLevels);

  function loudness(fromMs: number, toMs: number): number {
    const levels = speechLevels.subarray(Math.max(0, fromMs / levelMs), Math.max(0, toMs / levelMs));
    const mean = (levels.reduce((sum, level) => sum + level, 0) * levelMs) / (toMs - fromMs);
    return Math.min(1, Math.max(0, mean - silentLevel) / (loudLevel - silentLevel));
  }

  return (timeMs) => {
    const mouthOpen = loudness(timeMs, timeMs + 40) ** 0.8;
    const laughter = envelope(laughs, timeMs, 240, 400);
    const applause = envelope(ovations, timeMs, 300, 400);
    const smirk = Math.min(1, laughter + applause);
    const nod = loudness(timeMs - 160, timeMs + 120);
    return {
      mouthOpen,
      mouthSpread: wander(timeMs, 190),
      blink: blinkAt(timeMs),
      browRaise: envelope(setups, timeMs, 220, 500) * (1 - smirk),
      smirk,
      gaze: wander(timeMs, 2300, 0.14),
      headTilt: 0.55 * wander(timeMs, 1700, 0.6) - 0.45 * smirk,
      lean: 0.6 * wave(timeMs, 6100) + 0.4 * wander(timeMs, 2900),
      nod,
      breath: 0.5 + 0.5 * wave(timeMs, 3700),
      gesture: envelope(gestures, timeMs, 480, 700) * (0.86 + 0.14 * nod),
      laughter,
      applause,
    };
  };
}

function isGestured(cue: Extract<Cue, { kind: 'speech' }>, index: number): boolean {
  if (cue.filler === true || cue.endMs - cue.startMs < 600) return false;
  return (
    cue.emphasis.length > 0 || cue.beat === 'punchline' || cue.beat === 'callback' || scatter(index) < 0.4
  );
}

/** The level that opens the mouth fully, so that a quiet voice moves it as much as a loud one. */
function typicalPeak(speechLevels: Float32Array): number {
  const voiced = speechLevels.filter((level) => level > silentLevel).sort();
  return Math.max(3 * silentLevel, voiced[Math.floor(voiced.length * 0.9)] ?? 1);
}

/** The first frame, which apps take as the cover, has the eyes open. */
function blinkAt(timeMs: number): number {
  const turn = Math.floor(timeMs / blinkEveryMs);
  const shutAtMs = (turn + 0.2 + 0.6 * scatter(turn)) * blinkEveryMs;
  return ease(1.3 * (1 - Math.abs(timeMs - shutAtMs) / (blinkMs / 2)));
}
