import type { Agent } from '@openmic/actor';
import type { OpenMicError } from '@openmic/errors';
import { Task } from '@openmic/protocol';
import { createRag } from '@openmic/rag';
import { ElasticsearchJokeStore } from '@openmic/rag/elasticsearch';
import { NatsSecretBlackboard } from '@openmic/rag/nats';
import { openEmbedder } from '../models/embedder.ts';
import { natsOptions } from './broker.ts';
import { keepTrying } from './keep-trying.ts';
import type { Log } from './log.ts';
import { requireUrls, tlsOf } from './needs.ts';
import { openServedLibrary } from './rag-corpus.ts';
import type { Prepare } from './service.ts';
import { timesOf } from './times.ts';
import { prepareWorker } from './worker.ts';

/** An outage that lasts longer is logged. */
const quietOutageMs = 10_000;

export const prepare: Prepare = (context) => {
  const { settings, workshop, resources, log, signal } = context;
  const { variables } = settings;
  requireUrls(variables, ['NATS_URL', 'ELASTICSEARCH_URL']);
  const nats = natsOptions(context, 'rag');
  const elasticsearch = {
    url: variables.ELASTICSEARCH_URL ?? '',
    username: variables.ELASTICSEARCH_USER,
    password: variables.ELASTICSEARCH_PASSWORD,
    apiKey: variables.ELASTICSEARCH_API_KEY,
    tls: tlsOf(variables, 'ELASTICSEARCH'),
    prefix: variables.OPENMIC_PREFIX,
    leaseMs: timesOf(settings).leaseMs,
    patienceMs: quietOutageMs,
  };

  return prepareWorker(context, 'rag', async (connection) => {
    const embedder = await keepTrying(context, () => openEmbedder(settings, { ...workshop, signal }));
    const store = resources.use(new ElasticsearchJokeStore(elasticsearch));
    const library = await openServedLibrary(context, connection, store, embedder);
    const rag = createRag({
      library: async () => library,
      secrets: resources.use(await keepTrying(context, () => NatsSecretBlackboard.open(nats))),
      candidates: variables.OPENMIC_RAG_K1,
      materials: variables.OPENMIC_RAG_K2,
      threshold: variables.OPENMIC_RAG_THRESHOLD,
    });
    return waitingForIndex(rag, log);
  });
};

/** A turn searches before it asks the chat model, so starting it again repeats no chat call. */
function waitingForIndex(rag: Agent, log: Log): Agent {
  const retrieve = rag.handlers[Task.RETRIEVE];
  const indexIsAway = ({ code, retryable }: OpenMicError): boolean =>
    retryable && ['elasticsearch-unreachable', 'jokes-refused'].includes(code);
  return {
    ...rag,
    handlers: {
      [Task.RETRIEVE]:
        retrieve &&
        ((inputs, turn) =>
          keepTrying({ log, signal: turn.signal }, () => retrieve(inputs, turn), indexIsAway)),
    },
  };
}
