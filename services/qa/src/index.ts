import type { Agent } from '@openmic/actor';
import { Task } from '@openmic/protocol';
import { review } from './review.ts';

export const qa: Agent = { role: 'qa', handlers: { [Task.REVIEW]: review } };
