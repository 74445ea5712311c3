import { existsSync } from 'node:fs';
import { badInput } from '@openmic/errors';
import { type BlindText, entryOf, judgeSets } from '@openmic/evaluation';
import type { Context, Result } from '../context.ts';
import { openVenue } from '../venue.ts';
import type { RunFlags } from './flags.ts';
import { readSet } from './ready-scripts.ts';
import { conclude, digestOf, openSession } from './session.ts';

export async function run(context: Context, _: string, flags: RunFlags, names: string[]): Promise<Result> {
  const named = [];
  for (const name of names)
    named.push({ name, set: await (existsSync(name) ? readSet(name) : storedSet(context, name)) });
  const options = { command: 'judge', scripts: names, words: digestOf(named) };
  const session = await openSession(context, flags, { options, parts: ['scores'] });
  return conclude(session, await judgeSets(session.run, named));
}

async function storedSet(context: Context, id: string): Promise<BlindText> {
  using venue = await openVenue(context);
  const show = await venue.find(id);
  if (!show) throw badInput(`${id} is neither a file nor a stored show.`, 'See the shows with: openmic list');
  const { set } = entryOf(show);
  if (!set) throw badInput(`Show ${id} has delivered no script.`, `Go on with: openmic resume ${id}`);
  return set;
}
