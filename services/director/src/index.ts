import type { Agent } from '@openmic/actor';
import { Task } from '@openmic/protocol';
import { outline } from './outline.ts';

export const director: Agent = { role: 'director', handlers: { [Task.OUTLINE]: outline } };
