import { DatabaseSync } from 'node:sqlite';
import { type Agent, InProcessBus, runActor } from '@openmic/actor';
import { FolderStore } from '@openmic/artifacts';
import { audience } from '@openmic/audience';
import type { Context } from '@openmic/cli/src/context.ts';
import { Models } from '@openmic/cli/src/embedded/models.ts';
import { coach } from '@openmic/coach';
import { director } from '@openmic/director';
import { OpenMicError } from '@openmic/errors';
import { Manager, orderDefaults, readOrder, SqliteBlackboard } from '@openmic/manager';
import type { Order, Show } from '@openmic/protocol';
import { qa } from '@openmic/qa';
import { createRag, MemorySecretBlackboard } from '@openmic/rag';
import { ElasticsearchJokeStore } from '@openmic/rag/elasticsearch';
import { createRender } from '@openmic/render';
import { loadSettings } from '@openmic/settings';
import type { Workshop } from '@openmic/toolbox';
import { writer } from '@openmic/writer';
import { resultOf, type ShowResult } from './result.ts';

interface ReferenceOptions {
  /** The scripted model's settings. */
  env: Record<string, string>;
  elasticsearchUrl: string;
  directory: string;
  workshop: Workshop;
}

const concurrency = 24;
const neverMs = 3_600_000;

/**
 * The shows as they come out with no faults: the same manager and agents in this process, on the same model and the
 * cluster's joke index. It shares no blackboard, bus or speech cache with the cluster.
 */
export async function runReference(orders: Order[], options: ReferenceOptions): Promise<ShowResult[]> {
  const { env, directory, workshop } = options;
  const stop = new AbortController();
  const { signal } = stop;
  const settings = loadSettings({ env, directory, envFile: false });
  await using models = new Models({ settings, workshop, signal } as Partial<Context> as Context);
  const embedder = await models.embedder();
  await using jokes = new ElasticsearchJokeStore({ url: options.elasticsearchUrl });
  const index = jokes.indexFor(embedder.name);
  using database = new DatabaseSync(':memory:');
  const [bus, artifacts] = [new InProcessBus(), new FolderStore(directory)];
  const manager = new Manager({
    blackboard: new SqliteBlackboard(database),
    bus,
    artifacts,
    leaseMs: neverMs,
  });
  using _serving = bus.serveReports((report) => manager.receive(report));

  const rag = createRag({
    library: async () => ({ embedder, index }),
    secrets: new MemorySecretBlackboard(),
  });
  const render = createRender({ voice: models.voice.bind(models), workshop, artifacts });
  const { promise: fault, reject: onFault } = Promise.withResolvers<never>();
  const actors = [audience, director, rag, writer, coach, qa, render].map((agent: Agent) =>
    runActor({
      agent,
      bus,
      chat: () => models.chat('writer'),
      concurrency,
      renewEveryMs: neverMs,
      secrets: [],
      signal,
      onFault,
    }),
  );

  const defaults = orderDefaults(settings, () => undefined);
  const results: ShowResult[] = [];
  const left = orders.entries();
  async function runShows(): Promise<void> {
    for (const [position, order] of left) {
      workshop.signal?.throwIfAborted();
      let show = await manager.create(`show${position}`, readOrder(order, defaults));
      for await (show of manager.watch(show.id, 10_000));
      assertSound(show);
      results[position] = await resultOf(
        show,
        async ({ key }) => (await artifacts.open(key)) ?? missing(key),
      );
    }
  }
  try {
    await Promise.race([Promise.all(Array.from({ length: concurrency }, runShows)), fault]);
    return results;
  } finally {
    stop.abort();
    await Promise.all(actors);
  }
}

/** Two runs that break in the same way would otherwise agree. */
function assertSound({ failure, brief }: Show): void {
  if (!failure || failure.code === 'no-safe-round') return;
  throw new OpenMicError('bad-reference', `${brief?.topic} failed with no faults: ${failure.message}`);
}

function missing(key: string): never {
  throw new OpenMicError('bad-reference', `The run with no faults did not store ${key}.`);
}
