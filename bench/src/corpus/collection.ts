import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { readStarterCorpus, whyWithheld } from '@openmic/rag';
import { type Random, seededRandom } from '@openmic/testing';

export interface Collection {
  records: number;
  /** The jokes that differ, which an import must keep. */
  jokes: number;
  /** Jokes told again, as they were or with a title and a tail, which it must drop. */
  repeats: number;
  bytes: number;
}

const cfunset = { records: 164_200, jokes: 100_000, repeats: 10_000 };
/** One joke in ten opens with it, so that thousands look alike and are not. */
const frame = '有一天上课的时候，老师突然把小明叫了起来，当着全班同学的面问了他一个问题：';

/** The starter jokes' words and marks, each as often as it occurs there, so that common terms are common. */
export async function readWords(): Promise<string[]> {
  const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
  return (await readStarterCorpus()).flatMap(({ text }) =>
    Array.from(segmenter.segment(text), ({ segment }) => segment),
  );
}

export function babble(words: string[], random: Random, characters: number): string {
  let text = '';
  while (text.length < characters) text += words[random(words.length)];
  return text;
}

/** One JSON array of `{instruction, input, output}`, in CFunSet's proportions at any size. */
export async function writeCollection(
  path: string,
  records: number,
  signal: AbortSignal | undefined,
): Promise<Collection> {
  const words = await readWords();
  const random = seededRandom('collection');
  const share = (count: number, upTo: number): number => Math.ceil((count * upTo) / cfunset.records);
  const made = { jokes: 0, repeats: 0 };
  const told: string[] = [];

  function newJoke(): string {
    const text = `${random(10) === 0 ? frame : '我'}${babble(words, random, 40 + random(530))}。`;
    if (whyWithheld(text)) return newJoke();
    told[told.length < 1000 ? told.length : random(1000)] = text;
    return text;
  }

  function record(number: number): object {
    if (made.jokes < share(cfunset.jokes, number)) return asRecord(newJoke(), made.jokes++);
    if (made.repeats < share(cfunset.repeats, number)) {
      const text = told[random(told.length)] ?? '';
      return asRecord(random(2) ? text : `【每日一笑】${text}（转自网络）`, made.repeats++);
    }
    const [input, output] = [180, 320].map((least) => babble(words, random, least + random(100)));
    return { instruction: '请解释下面这个笑话的笑点。', input, output };
  }

  function* pieces(): Generator<string> {
    for (let number = 1; number <= records; number++)
      yield `${number === 1 ? '[' : ','}\n${JSON.stringify(record(number), undefined, 2)}`;
    yield '\n]\n';
  }
  await pipeline(pieces(), createWriteStream(path), { signal });
  return { records, ...made, bytes: (await stat(path)).size };
}

/** Each of the places where CFunSet keeps a joke, in turn. */
function asRecord(text: string, turn: number): object {
  const shapes = [
    { instruction: '生成一个关键词为“生活”的笑话。', input: '', output: text },
    { instruction: '生成一个主题为“生活”的笑话。', input: '', output: text },
    { instruction: '我将给你笑话的第一句话，请你续写。', input: text.slice(0, 20), output: text },
    { instruction: '以下是一段文本，请分析它是否具有幽默性。', input: text, output: '幽默' },
  ];
  return shapes[turn % shapes.length] ?? {};
}
