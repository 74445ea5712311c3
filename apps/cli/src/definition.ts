import { type Command, Option } from 'commander';
import type { Context, Result } from './context.ts';

/** `argument` is the first of `all`, or empty. */
export type Action<Flags> = (
  context: Context,
  argument: string,
  flags: Flags,
  all: string[],
) => Promise<Result>;

export type Define = <Flags>(
  usage: string,
  description: string,
  options: Option[],
  command: Action<Flags>,
  parent?: Command,
) => void;

export const server = (): Option => new Option('--server <address>', 'use the cluster at HOST:PORT');
export const listLimit = (): Option => new Option('--limit <n>', 'at most this many');

export function from<Flags>(load: () => Promise<{ run: Action<Flags> }>): Action<Flags> {
  return async (...args) => (await load()).run(...args);
}
