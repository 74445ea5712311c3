import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { badInput } from '@openmic/errors';
import { type BlindText, blindText, topicKey } from '@openmic/evaluation';
import { readScriptFile } from '@openmic/markup';

export async function readSet(path: string): Promise<BlindText> {
  const set = blindText(await readScriptFile(path));
  if (set.characters === 0) throw badInput(`${path} has nothing to say.`);
  return set;
}

/** One set for each topic, from the file that is named after the topic or else has its number. */
export async function readReadyScripts(folder: string, topics: string[]): Promise<BlindText[]> {
  const files = (await readdir(folder)).filter((file) => /\.(?:txt|md)$/i.test(file)).toSorted();
  const sets: BlindText[] = [];
  for (const [index, topic] of topics.entries()) {
    const file =
      files.find((name) => parse(name).name === topic) ??
      files.find((name) => Number(parse(name).name) === index + 1);
    if (file === undefined)
      throw badInput(
        `${folder} has no script on ${topic}.`,
        `Name it ${topicKey(index)}.txt or ${topic}.txt.`,
      );
    sets.push(await readSet(join(folder, file)));
  }
  return sets;
}
