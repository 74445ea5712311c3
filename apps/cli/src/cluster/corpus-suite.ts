import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { seededRandom } from '@openmic/testing';
import { describe, expect, test } from 'vitest';
import { type Creator, make } from '../end-to-end/creator.ts';
import { readLog, startService } from './service-process.ts';
import type { Cluster } from './start-cluster.ts';

const penguin = '企鹅去面试，老板问它有什么特长。它说：我每天都穿着礼服来上班。';
const crude = '企鹅没被录取，出门就骂：操你妈的礼服。';
const many = Array.from({ length: 210 }, (_, at) => {
  const random = seededRandom(String(at));
  const letters = '天地人山水火木金土风雨花草鸟鱼猫狗牛羊马车船门窗书笔茶米饭菜红黄蓝白';
  return `${Array.from({ length: 30 }, () => letters[random(letters.length)]).join('')}。`;
});
const rows = [penguin, crude, penguin.replaceAll('，', '！'), ...many];
const [starters, kept] = [360, many.length + 2];
const [oldModel, newModel] = ['scripted-embedding', 'another-embedding'];

/** The `corpus` commands with `--server`, on the cluster of another test file. Each test goes on from the last. */
export function describeCorpusOnCluster(running: () => { creator: Creator; cluster: Cluster }): void {
  /** As someone who has no model and no home. */
  function attempt(words: string) {
    const { creator, cluster } = running();
    const env = Object.fromEntries(Object.keys(creator.endpoint.env).map((name) => [name, undefined]));
    const args = ['corpus', ...words.split(' '), '--json', '--server', cluster.addresses.join(',')];
    return creator.run(args, { env: { ...env, OPENMIC_HOME: join(creator.directory, 'no-home') } });
  }

  async function corpus(words: string) {
    const { code, json, stderr } = await attempt(words);
    if (code !== 0) throw new Error(stderr);
    return json;
  }

  describe('the corpus of a cluster', () => {
    test('is imported once, searched, counted, exported, removed and imported back whole', async () => {
      await writeFile('jokes.csv', `joke,rating\n${rows.map((text) => `${text},4\n`).join('')}`);
      const report = { imported: kept, withheld: 1, skippedByReason: { 'near-duplicate': 1 } };
      expect(await corpus('import jokes.csv')).toMatchObject(report);
      expect(await corpus('import jokes.csv')).toMatchObject({ imported: 0 });

      const hits = await corpus('search 企鹅穿礼服');
      expect(hits[0]).toMatchObject({ text: penguin, source: 'jokes.csv', rating: 4 });
      expect(JSON.stringify(hits)).not.toContain(crude);
      expect(await corpus('list --withheld')).toMatchObject([{ text: crude }]);
      const stats = await corpus('stats');
      const models = [{ name: oldModel, jokes: starters + kept - 1 }];
      expect(stats).toMatchObject({ jokes: starters + kept, withheld: 1, models });

      const listed = await corpus('list --source jokes.csv --limit 500');
      expect(await corpus('export saved.jsonl --source jokes.csv')).toMatchObject({ exported: kept });
      expect(await corpus(`remove ${hits[0].id}`)).toMatchObject({ removed: 1 });
      expect(JSON.stringify(await corpus('search 企鹅穿礼服'))).not.toContain(penguin);
      expect(await corpus('remove --source jokes.csv')).toMatchObject({ removed: kept - 1 });
      expect(await corpus('import saved.jsonl')).toMatchObject({ imported: kept });
      expect(await corpus('list --source jokes.csv --limit 500')).toEqual(listed);
      expect(await corpus('stats')).toEqual(stats);
      expect(existsSync('no-home')).toBe(false);
    });

    test('is embedded for a new model while searches go on, and keeps the old vectors while they are used', async () => {
      const { creator, cluster } = running();
      const old = cluster.services.find(({ name }) => name === 'rag');
      await using fresh = await startService({
        name: 'rag',
        replica: 2,
        directory: join(creator.directory, 'cluster'),
        env: { ...old?.env, OPENMIC_EMBEDDING_MODEL: newModel, OTEL_EXPORTER_PROMETHEUS_PORT: undefined },
        onWait: () => undefined,
        signal: new AbortController().signal,
      });
      const awaiting = { event: 'unembedded', jokes: kept - 1, model: newModel };
      expect(await readLog(fresh.logPath)).toContainEqual(expect.objectContaining(awaiting));

      await old?.stop();
      const byWords = await attempt('search 企鹅穿礼服');
      expect(byWords.json).toContainEqual(expect.objectContaining({ text: penguin }));
      expect(byWords.stderr).toContain(`${newModel} has not embedded ${kept - 1} jokes`);
      await old?.start();

      const pass = { done: false };
      const reembedding = corpus('reembed').finally(() => (pass.done = true));
      do expect(await corpus('search 企鹅穿礼服')).toContainEqual(expect.objectContaining({ text: penguin }));
      while (!pass.done);
      expect(await reembedding).toMatchObject({
        embeddingModel: newModel,
        embedded: kept - 1,
        oldModels: [oldModel],
      });
      expect((await attempt('reembed --drop-old')).json.error).toMatchObject({ code: 'mixed-models' });

      await old?.stop();
      await fresh.stop();
      expect((await attempt('stats')).json.error).toMatchObject({ code: 'no-rag' });
      await fresh.start();
      expect(await corpus('reembed --drop-old')).toMatchObject({ embedded: 0, droppedModels: [oldModel] });
      expect((await corpus('stats')).models).toEqual([{ name: newModel, jokes: starters + kept - 1 }]);
      const made = await creator.run([...make('企鹅'), '--server', cluster.addresses.join(',')]);
      expect(made.json).toMatchObject({ status: 'approved' });
    });
  });
}
