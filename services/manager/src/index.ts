export type { Order } from './core/new-show.ts';
export { currentRound, deliveredRound } from './core/rounds.ts';
export type { Limits } from './core/types.ts';
export { Manager, newShowId } from './manager.ts';
export type { Blackboard } from './store/blackboard.ts';
export { SqliteBlackboard } from './store/sqlite-blackboard.ts';
export { stringifyShow } from './store/stored-show.ts';
