import type { Agent } from '@openmic/actor';
import { Task } from '@openmic/protocol';
import { profile } from './profile.ts';

export const audience: Agent = { role: 'audience', handlers: { [Task.PROFILE]: profile } };
