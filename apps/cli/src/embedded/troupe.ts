import { type Agent, runActor } from '@openmic/actor';
import { audience } from '@openmic/audience';
import { coach } from '@openmic/coach';
import { director, smallDirector } from '@openmic/director';
import type { ChatModel } from '@openmic/model-client';
import { Task } from '@openmic/protocol';
import { qa } from '@openmic/qa';
import { createRag, MemorySecretBlackboard } from '@openmic/rag';
import { createRenderHandler } from '@openmic/render';
import { pricesOf } from '@openmic/settings';
import { writer } from '@openmic/writer';
import type { Context } from '../context.ts';
import { stagehandsOf } from '../stagehands.ts';
import { writerConcurrency } from '../writer-concurrency.ts';
import type { Home } from './home.ts';
import { usesLocalChat } from './local-needs.ts';
import { Models } from './models.ts';
import { onceItWorks } from './once-it-works.ts';
import { openLibrary } from './open-library.ts';

const renewEveryMs = 500;

export interface Troupe extends AsyncDisposable {
  /** Rejects if a worker cannot reach the manager, which in one process means that the home cannot be written. */
  fault: Promise<never>;
  models: Models;
}

export interface TroupeOptions {
  /** How many shows each chat agent works on side by side. The local model and the renderer take one at a time. */
  showsAtOnce?: number;
  /** Told of every fault, where `fault` gives the first. */
  onFault?: (error: unknown) => void;
}

/** The seven agents as actors on the home's bus. Disposing stops their turns and waits for them. */
export function startTroupe(outer: Context, home: Home, options: TroupeOptions = {}): Troupe {
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, outer.signal]);
  const context = { ...outer, signal, workshop: { ...outer.workshop, signal } };
  const { variables, endpoints, secrets } = context.settings;
  const models = new Models(context);
  const resources = new AsyncDisposableStack();
  resources.use(models);

  const rag = createRag({
    library: onceItWorks(async () => openLibrary(context, home.path, await models.embedder(), resources)),
    secrets: new MemorySecretBlackboard(),
    candidates: variables.OPENMIC_RAG_K1,
    materials: variables.OPENMIC_RAG_K2,
    threshold: variables.OPENMIC_RAG_THRESHOLD,
  });
  const render: Agent = {
    role: 'render',
    handlers: {
      [Task.RENDER]: (inputs, turn) => {
        const hands = stagehandsOf(
          { ...context, workshop: { ...context.workshop, signal: turn.signal } },
          home.storageOf(turn.showId).artifacts,
        );
        return createRenderHandler(hands)(inputs, turn);
      },
    },
  };
  const shows = usesLocalChat(context) ? 1 : (options.showsAtOnce ?? 1);

  const { promise: fault, reject } = Promise.withResolvers<never>();
  fault.catch(() => undefined);
  const onFault = (error: unknown): void => {
    reject(error);
    options.onFault?.(error);
  };
  const chatOf = ({ role }: Agent): Promise<ChatModel> =>
    role === 'render' ? Promise.reject(new Error('The renderer has no chat model.')) : models.chat(role);
  const directs = endpoints.director ? director : smallDirector;
  const actors = [audience, directs, rag, writer, coach, qa, render].map((agent) =>
    runActor({
      agent,
      bus: home.bus,
      chat: () => chatOf(agent),
      prices: agent.role === 'render' ? undefined : pricesOf(variables, agent.role),
      concurrency: agent === render ? 1 : shows * (agent === writer ? writerConcurrency : 1),
      renewEveryMs,
      secrets,
      signal,
      onFault,
    }),
  );

  return {
    fault,
    models,
    async [Symbol.asyncDispose]() {
      stop.abort();
      await Promise.all(actors);
      await resources.disposeAsync();
    },
  };
}
