import type { Attributes, ObservableResult } from '@opentelemetry/api';
import { active } from './active.ts';

const seconds = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 40, 80, 160, 320, 640, 1280, 2560];

const counters = {
  'openmic.shows': { unit: '{show}', description: 'Shows that stopped running, each time that they did.' },
  'openmic.shows.refused': { unit: '{show}', description: 'Requests refused at the limit of open shows.' },
  'openmic.rounds': { unit: '{round}', description: 'Rounds opened, by the route that led to them.' },
  'openmic.retries': { unit: '{retry}', description: 'Models asked again, and turns sent again.' },
  'openmic.tokens': { unit: '{token}', description: 'Chat tokens. Input includes cached.' },
  'openmic.cost': { description: 'The cost of chat tokens, in the currency of the prices.' },
};

const histograms = {
  'openmic.turn.duration': timing("From a turn's claim to its end."),
  'openmic.turn.queue_wait': timing('From sending a turn to its claim.'),
  'openmic.show.duration': timing('From starting a show, or taking it up again, to its stop.'),
  'openmic.show.rounds': {
    unit: '{round}',
    description: 'Rounds worked on before a show stopped.',
    advice: { explicitBucketBoundaries: [1, 2, 3, 4, 5, 10, 20] },
  },
  'gen_ai.client.operation.duration': timing('GenAI operation duration.'),
};

const gauges = {
  'openmic.queue.depth': { unit: '{turn}', description: "Turns in a role's queue, as the broker counts." },
  'openmic.open_shows': { unit: '{show}', description: 'Running shows on the blackboard.' },
  'openmic.open_shows.limit': { unit: '{show}', description: 'The most shows that may run at once.' },
  'openmic.dead_letters': { unit: '{message}', description: 'Messages that the broker keeps set aside.' },
  'openmic.process.memory': { unit: 'By', description: 'Resident memory.' },
};

function timing(description: string) {
  return { unit: 's', description, advice: { explicitBucketBoundaries: seconds } };
}

/** Each label's values must come from a fixed list or from the settings, never from a show. */
export function count(name: keyof typeof counters, labels: Attributes = {}, amount = 1): void {
  active.meter?.createCounter(name, counters[name]).add(amount, labels);
}

export function measure(name: keyof typeof histograms, value: number, labels: Attributes = {}): void {
  active.meter?.createHistogram(name, histograms[name]).record(Math.max(0, value), labels);
}

export interface Reading {
  value: number;
  labels?: Attributes;
}

/** Well within a scraper's usual 10 s. */
const longestReadMs = 1500;

/** Reads the gauge at each collection. One whose source fails or is slow is left out, rather than stale. */
export function watchGauge(name: keyof typeof gauges, read: () => Promise<Reading[]>): Disposable {
  const gauge = active.meter?.createObservableGauge(name, gauges[name]);
  async function observe(result: ObservableResult): Promise<void> {
    const late = Promise.withResolvers<Reading[]>();
    const timer = setTimeout(late.resolve, longestReadMs, []);
    const readings = await Promise.race([read().catch((): Reading[] => []), late.promise]);
    clearTimeout(timer);
    for (const { value, labels } of readings) result.observe(value, labels);
  }
  gauge?.addCallback(observe);
  return { [Symbol.dispose]: () => gauge?.removeCallback(observe) };
}
