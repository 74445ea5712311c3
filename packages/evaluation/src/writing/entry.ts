import { estimateTimeline, parseMarkup } from '@openmic/markup';
import type { Brief, Show, Verdict } from '@openmic/protocol';
import { markUp, missingEnds } from '@openmic/script';
import { type BlindText, blindText } from '../blind-text.ts';

/** What every contestant is asked for, beside the topic. */
export type Commission = Pick<Brief, 'minSeconds' | 'maxSeconds' | 'style' | 'audience'>;

export interface Assignment {
  topic: string;
  /** Tells the assignment from the writer's others. It is safe in a path. */
  key: string;
  /** Its own place in the run folder. */
  directory: string;
  temperature?: number;
}

/** What a writer hands in. `failure` is for an end that trying again cannot change; anything else is thrown. */
export interface Entry {
  set?: BlindText;
  failure?: string;
  show?: ShowFacts;
}

export type Writer = (assignment: Assignment) => Promise<Entry>;

export const qaRoutes = ['finish', 'retrieve', 'rewrite', 'both'] as const;
export type QaRoute = (typeof qaRoutes)[number];

export interface ShowFacts {
  /** Where QA's verdict pointed in each round, the last one too. */
  routes: QaRoute[];
  approved: boolean;
  /** The estimate for the script with its cues; 0 if none was delivered. */
  seconds: number;
  insideLength: boolean;
  callbackLanded: boolean;
}

/** The delivered script with its cues. */
export function performanceOf({ rounds, outcome, outline }: Show): string | undefined {
  const round = rounds.find(({ number }) => number === outcome?.round);
  const title = outline?.title ? `# ${outline.title}\n\n` : '';
  return round?.script && title + markUp(round.script, round.coaching);
}

export function entryOf(show: Show): Entry {
  const { brief, rounds, outcome } = show;
  const script = rounds.find(({ number }) => number === outcome?.round)?.script;
  const performance = performanceOf(show);
  const seconds = estimateTimeline(parseMarkup(performance ?? '')).durationMs / 1000;
  return {
    ...(performance
      ? { set: blindText(performance) }
      : { failure: show.failure?.message ?? 'No script was delivered.' }),
    show: {
      routes: rounds.flatMap(({ verdict }) => (verdict ? [routeOf(verdict)] : [])),
      approved: outcome?.approved ?? false,
      seconds: performance ? seconds : 0,
      insideLength: brief !== undefined && seconds >= brief.minSeconds && seconds <= brief.maxSeconds,
      callbackLanded:
        script?.callbacks.some((callback) => missingEnds(script, callback).length === 0) ?? false,
    },
  };
}

function routeOf({ retrievalPassed, structurePassed, safetyPassed, lengthPassed }: Verdict): QaRoute {
  if (structurePassed && safetyPassed && lengthPassed) return retrievalPassed ? 'finish' : 'retrieve';
  return retrievalPassed ? 'rewrite' : 'both';
}
