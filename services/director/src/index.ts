import type { Agent } from '@openmic/actor';
import { Task } from '@openmic/protocol';
import { outline, shortOutline } from './outline.ts';

export const director: Agent = { role: 'director', handlers: { [Task.OUTLINE]: outline } };

/** For the local model, whose try-outs would take an hour and hold a better writer to a poor sketch. */
export const smallDirector: Agent = { role: 'director', handlers: { [Task.OUTLINE]: shortOutline } };
