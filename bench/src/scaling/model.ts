import { type ChatRequest, scriptedEmbeddings, scriptedShow, startScriptedEndpoint } from '@openmic/testing';
import { paced } from './pace.ts';
import { realisticReply } from './replies.ts';

export interface Call {
  /** The name of the question. */
  name: string;
  reply: string;
}

export interface Model extends AsyncDisposable {
  baseUrl: string;
  env: Record<string, string>;
  /** False answers at once. */
  paced: boolean;
  /** What each of AutoGen's agents is answered. */
  peerReplies: Record<string, string>;
  /** A list that fills with the calls of the show on this topic. */
  record(topic: string): Call[];
}

/** The one endpoint that both the cluster and AutoGen ask. */
export async function startModel(): Promise<Model> {
  const usual = scriptedShow();
  const recordings = new Map<string, Call[]>();

  async function replyTo(request: ChatRequest): Promise<string> {
    const { name, prompt } = request;
    if (name === undefined) {
      const reply = model.peerReplies[prompt.slice(0, prompt.indexOf(':'))];
      if (reply === undefined) throw new Error(`No reply is scripted for ${prompt.slice(0, 20)}.`);
      return reply;
    }
    const { json } = (await usual(request)) as { json: Record<string, unknown> };
    const reply = JSON.stringify(realisticReply(request, json));
    for (const [topic, calls] of recordings) if (prompt.includes(`"${topic}"`)) calls.push({ name, reply });
    return reply;
  }

  const endpoint = await startScriptedEndpoint(
    async (request) => {
      const arrivedAt = performance.now();
      // The endpoint would keep every prompt of the run.
      endpoint.requests.length = 0;
      const text = await replyTo(request);
      return model.paced ? { pieces: paced(text, arrivedAt, request.signal) } : { text };
    },
    { embeddings: scriptedEmbeddings },
  );
  const model: Model = {
    baseUrl: endpoint.baseUrl,
    env: {
      OPENAI_BASE_URL: endpoint.baseUrl,
      OPENMIC_MODEL: 'scripted',
      OPENMIC_EMBEDDING_MODEL: 'scripted-embedding',
      OPENMIC_SPEECH_MODEL: 'scripted-speech',
    },
    paced: false,
    peerReplies: {},
    record(topic) {
      const calls: Call[] = [];
      recordings.set(topic, calls);
      return calls;
    },
    [Symbol.asyncDispose]: async () => endpoint[Symbol.asyncDispose](),
  };
  return model;
}
