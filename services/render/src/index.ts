import type { Agent } from '@openmic/actor';
import { Task } from '@openmic/protocol';
import type { Stagehands } from './produce.ts';
import { createRenderHandler } from './render.ts';

export { produce } from './produce.ts';
export type { Stagehands } from './produce.ts';
export { productNames } from './product-names.ts';
export { createRenderHandler };

export function createRender(hands: Stagehands): Agent {
  return { role: 'render', handlers: { [Task.RENDER]: createRenderHandler(hands) } };
}
