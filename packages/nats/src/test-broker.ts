import { type ActorOptions, type Handler, runActor } from '@openmic/actor';
import { Task, Turn } from '@openmic/protocol';
import { type LocalNats, startNats } from '@openmic/servers/nats';
import { serverForTests } from '@openmic/servers/test-server';
import { beforeEach, onTestFinished, vi } from 'vitest';
import type { Service } from './access/names.ts';
import type { NatsOptions } from './access/options.ts';
import { type Connection, connectNats } from './connection.ts';
import type { NatsBus } from './nats-bus.ts';
import { ensureStreams, type StreamOptions } from './streams.ts';

export interface TestBroker {
  server: () => LocalNats;
  /** Closed after the test. */
  login: (service: Service, options?: Partial<NatsOptions>) => Promise<Connection>;
  /** A manager's connection, with the streams made. */
  manage: (options?: StreamOptions) => Promise<Connection>;
}

/** One server for the file, wiped before each test. */
export function brokerForTests(): TestBroker {
  const server = serverForTests(startNats);
  beforeEach(() => server().wipe());
  const login: TestBroker['login'] = async (service, options) => {
    const connection = await connectNats({ ...server().optionsOf(service), ...options });
    onTestFinished(async () => connection[Symbol.asyncDispose]());
    return connection;
  };
  return {
    server,
    login,
    async manage(options) {
      const connection = await login('manager');
      await ensureStreams(connection, options);
      return connection;
    },
  };
}

export const never = new AbortController().signal;
export const yes = { accepted: true, reason: '' };

export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 60_000, interval: 20 });
}

/** A turn for `audience`. */
export function turnOf(turnId: string, topic = '租房'): Turn {
  return Turn.fromPartial({
    showId: 'a',
    turnId,
    attempt: 1,
    task: Task.PROFILE,
    fields: { brief: { topic } },
  });
}

/** An `audience` actor that stops after the test. */
export function startAudience(
  bus: NatsBus,
  handler: Handler<Task.PROFILE>,
  options?: Partial<ActorOptions>,
): void {
  const stop = new AbortController();
  const running = runActor({
    agent: { role: 'audience', handlers: { [Task.PROFILE]: handler } },
    bus,
    chat: () => Promise.reject(new Error('No model was expected.')),
    concurrency: 1,
    renewEveryMs: 20,
    secrets: [],
    signal: stop.signal,
    graceMs: 0,
    handInForMs: 600_000,
    onFault: () => undefined,
    ...options,
  });
  onTestFinished(() => {
    stop.abort();
    return running;
  });
}
