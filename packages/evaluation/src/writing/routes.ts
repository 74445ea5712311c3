import { qaRoutes, type QaRoute, type ShowFacts } from './entry.ts';

/** For each round, from the first: how many shows QA sent down each route. */
export function routesByRound(shows: ShowFacts[]): Record<QaRoute, number>[] {
  const rounds = Math.max(0, ...shows.map(({ routes }) => routes.length));
  return Array.from({ length: rounds }, (_, round) => {
    const counts = qaRoutes.map((route) => [
      route,
      shows.filter(({ routes }) => routes[round] === route).length,
    ]);
    return Object.fromEntries(counts) as Record<QaRoute, number>;
  });
}
