import type { Agent } from '@openmic/actor';
import { Task } from '@openmic/protocol';
import { annotate } from './annotate.ts';

export const coach: Agent = { role: 'coach', handlers: { [Task.COACH]: annotate } };
