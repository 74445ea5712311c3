import type { Embedder } from '@openmic/model-client';
import { type Connection, serveCorpus } from '@openmic/nats';
import { besideShows, createCorpus, type Library, loadStarterCorpus, unembeddedIn } from '@openmic/rag';
import type { ElasticsearchJokeStore } from '@openmic/rag/elasticsearch';
import { keepTrying } from './keep-trying.ts';
import type { ServiceContext } from './service.ts';

/** Makes the store ready for this replica's model, and answers corpus calls from then on. */
export async function openServedLibrary(
  context: ServiceContext,
  connection: Connection,
  store: ElasticsearchJokeStore,
  embedder: Embedder,
): Promise<Library> {
  const { settings, resources, log, signal } = context;
  const library = { embedder, index: store.indexFor(embedder.name) };
  const stats = await keepTrying(context, async () => {
    await store.verify(signal);
    await store.upgrade(signal);
    await store.noteStart(embedder.name, signal);
    await loadStarterCorpus(library, { signal });
    return store.stats(signal);
  });
  const jokes = unembeddedIn(stats, embedder.name);
  if (jokes > 0) {
    const message = 'These jokes are found only by their words until `openmic corpus reembed` has run.';
    log.say('warn', 'unembedded', { jokes, model: embedder.name, message });
  }

  const serving = await serveCorpus(connection, {
    corpus: createCorpus({ store, embedder: async () => besideShows(embedder) }),
    embeddingModel: embedder.name,
    async startedModels(until) {
      const [names, now] = await Promise.all([store.startedModels(until), store.stats(until)]);
      // Its own is on record, unless the indices were deleted under it.
      return [...new Set([...names, embedder.name])].map((name) => ({
        name,
        unembedded: unembeddedIn(now, name),
      }));
    },
    secrets: settings.secrets,
  });
  resources.use(serving);
  return library;
}
