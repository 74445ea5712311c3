export type { Agent, AgentQuestion, Handler, TurnContext } from './agent.ts';
export type { Bus, Delivery } from './bus.ts';
export { InProcessBus } from './in-process-bus.ts';
export { isUnusableReply, optional } from './optional.ts';
export { clusterPatience, runActor } from './run-actor.ts';
export type { ActorOptions } from './run-actor.ts';
