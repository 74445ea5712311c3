import type { Agent } from '@openmic/actor';
import { Task } from '@openmic/protocol';
import { pitch } from './pitch.ts';
import { revise } from './revise.ts';
import { write } from './write.ts';

export const writer: Agent = {
  role: 'writer',
  handlers: { [Task.PITCH]: pitch, [Task.WRITE]: write, [Task.REVISE]: revise },
};
