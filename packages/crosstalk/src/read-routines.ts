import { existsSync } from 'node:fs';
import {
  cleanText,
  collectionName,
  type ReadOptions,
  readLines,
  readTexts,
  type TextFile,
} from '@openmic/corpus-files';
import { badInput, describeError } from '@openmic/errors';
import { z } from 'zod';
import { cutRoutines } from './cut.ts';
import { findNames } from './names.ts';
import { type Description, parseScripts } from './parse-scripts.ts';
import { idOf, type Routine, type Script } from './routine.ts';

type Options = Pick<ReadOptions, 'encoding' | 'workshop' | 'signal' | 'onProgress'>;

const cfgFile = /(?:^|\/)[^./][^/]*\.cfg$/i;
const description = z.object({ title: z.string().catch(''), roles: z.array(z.string()).catch([]) });
const leadInTurns = 4;
const leadInLength = 80;

/** Every routine of the inputs, once. `passedOver` names the files that hold no script. */
export async function readRoutines(
  inputs: readonly string[],
  options: Options,
): Promise<{ scripts: number; routines: Routine[]; passedOver: string[] }> {
  const routines = new Map<string, Routine>();
  const passedOver: string[] = [];
  for (const input of inputs) {
    const source = `crosstalk:${collectionName(input)}`;
    let found = false;
    for await (const script of readScripts(input, options, passedOver)) {
      found = true;
      for (const routine of routinesOf(script, source))
        if (!routines.has(routine.id)) routines.set(routine.id, routine);
    }
    if (!found) {
      throw badInput(
        `${input} holds no crosstalk script.`,
        'Give plain text with one turn a line. For jokes, use `openmic corpus import`.',
      );
    }
  }
  const all = [...routines.values()];
  return { scripts: new Set(all.map(({ script }) => script)).size, routines: all, passedOver };
}

async function* readScripts(input: string, options: Options, passedOver: string[]): AsyncIterable<Script> {
  const beside = input.replace(/\.txt$/i, '.cfg');
  // In name order, `N.cfg` comes before `N.txt`.
  const descriptions = new Map<string, Description>();
  for (const each of beside !== input && existsSync(beside) ? [beside, input] : [input]) {
    for await (const file of readTexts(each, { ...options, alsoRead: cfgFile })) {
      if (file.kind === 'skipped') {
        if (file.reason !== 'side-file') passedOver.push(file.place.file);
        continue;
      }
      const stem = file.name.replace(/\.\w+$/, '');
      if (cfgFile.test(file.name)) {
        descriptions.set(stem, await readDescription(file));
        continue;
      }
      const lines = /\.(?:jsonl?|ndjson|csv|tsv)$/i.test(file.name)
        ? []
        : await Array.fromAsync(readLines(file.pieces, file.name));
      const isTable = lines.filter(({ text }) => text.split('\t').length > 2).length > lines.length / 2;
      const scripts = isTable ? [] : parseScripts(lines, file.name, descriptions.get(stem));
      if (scripts.length === 0) passedOver.push(file.name);
      yield* scripts;
    }
  }
}

async function readDescription({ name, pieces }: TextFile): Promise<Description> {
  const text = (await Array.fromAsync(pieces)).join('');
  try {
    const { title, roles } = description.parse(JSON.parse(text));
    return { title: cleanText(title), roles: roles.map(cleanText) };
  } catch (error) {
    const cause = error instanceof SyntaxError ? describeError(error) : 'it is not an object';
    throw badInput(`${name} is not a script's JSON description: ${cause}.`, 'Mend it, or remove it.');
  }
}

function routinesOf(script: Script, source: string): Routine[] {
  const names = findNames(script);
  const speakers = [...new Set(script.turns.map(({ speaker }) => speaker))];
  const id = idOf(script.turns);
  let leadIn: string[] = [];
  return cutRoutines(script.turns).map((turns, index) => {
    const lines = turns.map(({ speaker, words }) => {
      const mark = speaker === undefined ? '' : `${'甲乙丙丁'[speakers.indexOf(speaker)] ?? '众'}：`;
      return mark + names.remove(words);
    });
    const routine = {
      id: idOf(turns),
      script: id,
      source,
      place: `${script.place}, routine ${index + 1}`,
      lines,
      leadIn,
      names,
    };
    leadIn = lines.slice(-leadInTurns).map((line) => line.slice(0, leadInLength));
    return routine;
  });
}
