import type { Context, Result } from '../context.ts';
import { localNeeds } from '../embedded/local-needs.ts';
import { table } from '../terminal/format.ts';

export async function run(context: Context): Promise<Result> {
  const ready = [];
  for (const { name, ensure } of localNeeds(context)) ready.push({ name, using: await ensure() });
  return {
    json: { cache: context.workshop.cacheDirectory, ready },
    text: table(ready.map(({ name, using }) => [name, using])),
  };
}
