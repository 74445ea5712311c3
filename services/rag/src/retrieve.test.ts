import { DatabaseSync } from 'node:sqlite';
import type { TurnContext } from '@openmic/actor';
import { type CorpusJoke, Effort, Fields, type Inputs, type Task } from '@openmic/protocol';
import { expect, test, vi } from 'vitest';
import type { JokeIndex } from './joke-index.ts';
import { createRetrieve, type RagOptions } from './retrieve.ts';
import { MemorySecretBlackboard } from './secret-blackboard.ts';
import { SqliteJokeIndex } from './sqlite-joke-index.ts';
import { readStarterCorpus } from './starter-corpus.ts';

const starterIds = (await readStarterCorpus()).map(({ id }) => id);

/** `rent0` is nearest to the topic, then `rent1`, and so on; `deposit0` and the rest are nearest to 押金. No two are alike. */
const jokes = ['rent', 'deposit'].flatMap((name, axis) =>
  Array.from({ length: 15 }, (_, rank) => {
    const vector = Float32Array.of(0, 0, Math.sin(rank / 20));
    vector[axis] = Math.cos(rank / 20);
    const words = (length: number) =>
      String.fromCodePoint(...Array.from({ length }, (_, at) => 0x3400 + 1000 * axis + 20 * rank + at));
    const text = name === 'deposit' ? `${words(3)}${rank}没了。` : `${words(10)}${rank}，${words(20)}。`;
    return { joke: { id: `${name}${rank}`, text, source: 'model-written' }, vector };
  }),
);
const vectorOf = (text: string) =>
  text === '租房'
    ? Float32Array.of(1, 0, 0)
    : text === '租房：押金'
      ? Float32Array.of(0, 1, 0)
      : Float32Array.of(0, 0, 1);

const fingerprint = { salt: expect.any(String), hashes: Array(3).fill(expect.any(Number)) };

interface Scene extends Partial<RagOptions> {
  fields?: Parameters<typeof Fields.fromPartial>[0];
  /** The marks for funny and relevant. A joke that is not named gets `others`. */
  marks?: Record<string, [number, number]>;
  others?: [number, number];
  distil?: (text: string) => string;
  model?: string;
  /** Gives the index its lexical side, and these jokes too, with no vector. */
  imported?: CorpusJoke[];
}

/** Runs one turn. The model answers for the jokes that it finds in its prompt. */
async function retrieve({
  fields,
  marks = {},
  others = [9, 9],
  distil = () => '字面理解',
  model = 'model',
  imported,
  ...options
}: Scene) {
  using database = new DatabaseSync(':memory:');
  await new SqliteJokeIndex(database, 'model').add(jokes);
  const index = new SqliteJokeIndex(database, model);
  await index.jokeStore.put(imported ?? []);
  const plain: JokeIndex = {
    missing: (ids) => index.missing(ids),
    add: (entries) => index.add(entries),
    search: (vector, count, excludedIds) => index.search(vector, count, excludedIds),
  };
  const known = [...jokes.map(({ joke }) => joke), ...(imported ?? [])];
  const library = {
    index: imported ? index : plain,
    embedder: { name: model, embed: async (texts: string[]) => texts.map(vectorOf) },
  };
  const secrets = new MemorySecretBlackboard();
  const asked: Record<string, { prompt: string; texts: string[]; ids: string[]; streamKey?: string }> = {};
  const turn: TurnContext = {
    showId: 'a',
    turnId: 'a-3',
    attempt: 2,
    signal: new AbortController().signal,
    reportFraction: () => undefined,
    async ask({ name, messages, schema, streamKey }) {
      const prompt = messages.map(({ content }) => content).join('\n');
      const texts = Array.from(prompt.matchAll(/^\d+\. (".*")$/gm), (match): string => JSON.parse(match[1]!));
      const ids = texts.map((text) => known.find((joke) => joke.text === text)?.id ?? 'starter');
      asked[name] = { prompt, texts, ids, streamKey };
      const column = (at: 0 | 1) => ids.map((id) => (marks[id] ?? others)[at]);
      return schema.parse(
        name === 'scores' ? { funny: column(0), relevant: column(1) } : { materials: texts.map(distil) },
      );
    },
  };
  const inputs = Fields.fromPartial({
    brief: { topic: '租房' },
    persona: {},
    search: {},
    materials: {},
    ...fields,
  });
  const answer = await createRetrieve({ library: async () => library, secrets, ...options })(
    inputs as Inputs<Task.RETRIEVE>,
    turn,
  );
  return {
    answer,
    ids: answer.items.map(({ jokeId }) => jokeId),
    asked,
    note: await secrets.read({ turnId: 'a-3', attempt: 2 }),
  };
}

test('the scorer sees the k1 nearest, and the k2 best of those become materials', async () => {
  const marks: Scene['marks'] = {
    rent0: [6, 6],
    rent1: [8, 8],
    rent2: [7, 7],
    rent3: [10, 9],
    rent4: [10, 10],
  };
  const { ids, asked } = await retrieve({ candidates: 4, materials: 2, marks });
  expect(asked.scores!.ids).toEqual(['rent0', 'rent1', 'rent2', 'rent3']);
  expect(ids).toEqual(['rent3', 'rent1']);
});

test.each([
  [Effort.MEDIUM, 12, 4],
  [Effort.LOW, 5, 2],
])('at %s effort, k1 is %i and k2 is %i unless they are set', async (effort, k1, k2) => {
  const { ids, asked } = await retrieve({ fields: { brief: { topic: '租房', effort } } });
  expect([asked.scores!.ids.length, ids.length]).toEqual([k1, k2]);
});

test('only scores above τ are kept, even when that leaves fewer than k2', async () => {
  const marks: Scene['marks'] = { rent0: [7, 7], rent1: [8, 7], rent2: [10, 4] };
  expect((await retrieve({ threshold: 0.7, marks, others: [1, 1] })).ids).toEqual(['rent1']);
});

test('a zero in either mark rejects a joke, even at τ = 0', async () => {
  const marks: Scene['marks'] = { rent0: [10, 0], rent1: [0, 10], rent2: [1, 1] };
  expect((await retrieve({ threshold: 0, marks, others: [0, 0] })).ids).toEqual(['rent2']);
});

test('when nothing is good enough there are no materials, and the selector is not asked', async () => {
  const { answer, asked } = await retrieve({ others: [2, 2] });
  expect(answer).toEqual({ items: [], embeddingModel: 'model', exhausted: true });
  expect(Object.keys(asked)).toEqual(['scores']);
});

test('the topic and the keywords take turns, and no joke comes twice', async () => {
  const { asked } = await retrieve({ candidates: 5, fields: { search: { keywords: ['押金', '押金'] } } });
  expect(asked.scores!.ids).toEqual(['rent0', 'deposit0', 'rent1', 'deposit1', 'rent2']);
});

test('a second search skips excluded and kept jokes, tells the scorer why, and fills up to k2', async () => {
  const kept = { jokeId: 'rent1', text: '上一轮的思路' };
  const search = { excludedJokeIds: ['rent0', 'rent3'], feedback: [{ jokeId: 'rent0', note: '太老套了' }] };
  const fields = { search, materials: { items: [kept] }, persona: { taboos: ['地域黑'] } };
  const { answer, asked } = await retrieve({ candidates: 3, materials: 2, fields });
  expect(asked.scores!.ids).toEqual(['rent2', 'rent4', 'rent5']);
  expect(asked.scores!.prompt).toMatch(/地域黑[^]*太老套了/);
  expect(answer.items).toEqual([kept, { jokeId: 'rent2', text: '字面理解', fingerprint }]);
});

test('a second search that excluded nothing still brings one new material, within k2', async () => {
  const items = ['rent0', 'rent1'].map((jokeId) => ({ jokeId, text: '上一轮的思路' }));
  expect((await retrieve({ materials: 2, fields: { materials: { items } } })).ids).toEqual([
    'rent0',
    'rent2',
  ]);
});

test('no model is asked when every joke is excluded', async () => {
  const excludedJokeIds = [...starterIds, ...jokes.map(({ joke }) => joke.id)];
  const { ids, asked } = await retrieve({ fields: { search: { excludedJokeIds } } });
  expect([ids, asked]).toEqual([[], {}]);
});

test('a note that is lost is posted again, and never passes for an empty one', async () => {
  const secrets = new MemorySecretBlackboard();
  const read = vi.spyOn(secrets, 'read').mockResolvedValueOnce(undefined);
  const { ids } = await retrieve({ secrets });
  expect(ids).not.toEqual([]);
  expect(ids).toEqual((await retrieve({})).ids);
  read.mockResolvedValue(undefined);
  await expect(retrieve({ secrets })).rejects.toMatchObject({ code: 'note-lost' });
});

test("a late copy of the retriever's note does not pass for the scorer's", async () => {
  const secrets = new MemorySecretBlackboard();
  const post = secrets.post.bind(secrets);
  const posts = vi.spyOn(secrets, 'post');
  posts.mockImplementationOnce(post).mockImplementationOnce(async (key, scored) => {
    await post(key, scored);
    await post(key, posts.mock.calls[0]![1]);
  });
  const { ids } = await retrieve({ secrets });
  expect(ids).toEqual((await retrieve({})).ids);
});

test('candidates and scores stay on the secret blackboard', async () => {
  const { answer, asked, note } = await retrieve({ candidates: 3, marks: { rent1: [9, 9] }, others: [3, 3] });
  expect(note!.candidates.map(({ score }) => score)).toEqual([0.3, 0.9, 0.3]);
  expect(asked.materials!.ids).toEqual(['rent1']);
  expect(Object.values(asked).map(({ streamKey }) => streamKey)).toEqual([undefined, undefined]);
  expect(answer).toStrictEqual({
    items: [{ jokeId: 'rent1', text: '字面理解', fingerprint }],
    embeddingModel: 'model',
  });
});

test('a material that copies its joke is dropped, however short the joke or changed its punctuation', async () => {
  const distil = (text: string) =>
    text.includes('1') ? '字面理解' : `照着说：${text.replaceAll('，', ' ')}`;
  const { ids } = await retrieve({ candidates: 4, distil, fields: { search: { keywords: ['押金'] } } });
  expect(ids).toEqual(['rent1', 'deposit1']);
});

test('an index that another model embedded is filled anew, and the materials name the model', async () => {
  const { answer, ids } = await retrieve({ model: 'newer' });
  expect(answer.embeddingModel).toBe('newer');
  expect(ids.filter((id) => starterIds.includes(id))).toHaveLength(4);
});

const bee = '养蜂的朋友说他有十万员工，从不发工资，就是开会有点吵。';
const apiary = [
  { id: 'bee', text: bee },
  { id: 'retold', text: '我一个养蜂的朋友，说他有十万员工，从来不发工资，只是开会吵了点。' },
  { id: 'hive', text: '养蜂三年，脸胖了两圈，一口蜜没吃。' },
  { id: 'hidden', text: '养蜂养蜂。', withheld: 'obscene' },
  { id: 'queen', text: '蜂王退位那天，全体照常上班。' },
].map((joke) => ({ ...joke, source: 'imported' }));

async function offered(search: object): Promise<string[]> {
  const fields = { brief: { topic: '养蜂' }, search };
  const { asked } = await retrieve({ model: 'newer', imported: apiary, candidates: 8, fields });
  return asked.scores!.ids.filter((id) => id !== 'starter').sort();
}

test('jokes with no vector are found by their words: one for each premise, and no withheld one', async () => {
  expect(await offered({ keywords: ['蜂王'] })).toEqual(['bee', 'hive', 'queen']);
});

test('an excluded joke comes back neither by its words nor retold', async () => {
  expect(await offered({ keywords: ['蜂王'], excludedJokeIds: ['bee', 'queen'] })).toEqual(['hive']);
});

test.each([
  [Effort.MEDIUM, 400],
  [Effort.LOW, 120],
])('at %s effort the models read %i characters of a long joke, with its punchline', async (effort, most) => {
  const text = `养蜂的第一天。${'然后又过了一天。'.repeat(500)}原来养的是苍蝇。`;
  const { asked, ids } = await retrieve({
    imported: [{ id: 'long', text, source: 'imported' }],
    fields: { brief: { topic: '苍蝇', effort } },
  });
  expect(ids).toContain('long');
  for (const { texts } of [asked.scores!, asked.materials!]) {
    expect(texts).toContainEqual(expect.stringMatching(/^养蜂的第一天。.*…….*原来养的是苍蝇。$/));
    expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(most);
  }
});

test('a second search that finds nothing new keeps the materials, and says that they are final', async () => {
  const items = [{ jokeId: 'rent0', text: '上一轮的思路' }];
  const { answer } = await retrieve({ others: [9, 0], fields: { materials: { items } } });
  expect(answer).toEqual({ items, embeddingModel: 'model', exhausted: true });
});
