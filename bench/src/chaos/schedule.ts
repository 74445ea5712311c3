import { type Order, type Role, roles } from '@openmic/protocol';
import { seededRandom } from '@openmic/testing';

export const faultKinds = [
  'killAgent',
  'killManager',
  'killRedis',
  'killElasticsearch',
  'wipeBroker',
  'duplicate',
  'delay',
] as const;
export type FaultKind = (typeof faultKinds)[number];

export interface Fault {
  kind: FaultKind;
  /** It is armed just before the show at this position is created. */
  before: number;
  /** It strikes while this role next waits for the model. `killAgent` kills that role. */
  during: Role;
  /** Which manager `killManager` kills. */
  replica?: number;
}

const showsPerDeck = 200;
const chatRoles = roles.filter((role) => role !== 'render');

/**
 * For every 200 shows, one deck of faults at seeded places. Places count shows and not seconds, so a machine of any
 * speed meets every fault with shows in flight.
 */
export function drawFaults(orders: Order[], seed: string): Fault[] {
  const random = seededRandom(`faults ${seed}`);
  const anyRole = (): Role => chatRoles[random(chatRoles.length)] ?? 'writer';
  const faults: Fault[] = [];
  for (let first = 0; first < orders.length; first += showsPerDeck) {
    const deck: Omit<Fault, 'before'>[] = [
      ...chatRoles.map((during) => ({ kind: 'killAgent' as const, during })),
      { kind: 'killManager', during: anyRole(), replica: 0 },
      { kind: 'killManager', during: anyRole(), replica: 1 },
      { kind: 'killRedis', during: anyRole() },
      { kind: 'wipeBroker', during: anyRole() },
      // At the first turn of a show, there are messages to come.
      ...(['duplicate', 'duplicate', 'delay', 'delay'] as const).map((kind) => ({
        kind,
        during: 'audience' as const,
      })),
    ];
    // Its start costs as much as a hundred shows.
    if (first % (2 * showsPerDeck) === 0) deck.push({ kind: 'killElasticsearch', during: 'rag' });
    const size = Math.min(showsPerDeck, orders.length - first);
    faults.push(...deck.map((fault) => ({ ...fault, before: first + random(size) })));
  }
  for (const [before, { scriptOnly }] of orders.entries())
    if (!scriptOnly) faults.push({ kind: 'killAgent', before, during: 'render' });
  return faults.toSorted((a, b) => a.before - b.before);
}
