import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import { type Agent, runActor } from '@openmic/actor';
import { audience } from '@openmic/audience';
import { coach } from '@openmic/coach';
import { director, smallDirector } from '@openmic/director';
import { OpenMicError } from '@openmic/errors';
import { Account, entryOf, performanceOf, type Writer } from '@openmic/evaluation';
import { orderDefaults, readOrder, stringifyShow } from '@openmic/manager';
import { Materials, Order, type Show, Task } from '@openmic/protocol';
import { qa } from '@openmic/qa';
import { createRag, type Library, MemorySecretBlackboard } from '@openmic/rag';
import { type ChatRole, chatRoles, pricesOf, type Settings } from '@openmic/settings';
import { writer } from '@openmic/writer';
import { Home } from '../embedded/home.ts';
import { unlessAborted } from '../interrupts.ts';
import type { ShowKind } from './contestants.ts';
import type { WritingFlags } from './flags.ts';
import { modelName, type Session } from './session.ts';

export interface ShowWriting {
  name: string;
  kind: ShowKind;
  /** Within the run folder. */
  place: string;
  settings: Settings;
  flags: WritingFlags;
  library: () => Promise<Library>;
}

/** Enough that no turn of a show waits for another. */
const turnsPerShow = 8;
/** Only this process works on the shows, so renewing and looking again can be rare. */
const idleMs = 10_000;

const findsNothing: Agent = {
  role: 'rag',
  handlers: { [Task.RETRIEVE]: async () => Materials.fromPartial({ exhausted: true }) },
};

/** OpenMic as a contestant. Its shows are stored in the run folder, where each goes on from its last saved turn. */
export async function openShowWriter(session: Session, writing: ShowWriting): Promise<Writer> {
  const { name, kind, place, settings, flags } = writing;
  const { folder, signal } = session.run;
  const { variables, endpoints } = settings;
  const defaults = orderDefaults(settings, () => undefined);
  const { minutes, style, audience: listeners } = flags;
  const limits = kind === 'no-revision' ? { roundLimit: 1 } : undefined;
  const orderFor = (topic: string, temperature: number | undefined) =>
    readOrder(
      Order.fromPartial({
        topic,
        minutes,
        style,
        audience: listeners,
        temperature,
        limits,
        scriptOnly: true,
      }),
      defaults,
    );

  const usual = orderFor(name, undefined);
  const account = new Account(folder, place);
  const setup = {
    ...Object.fromEntries(chatRoles.map((role) => [`${role} model`, modelName(endpoints[role], settings)])),
    effort: usual.brief.effort,
    temperature: usual.brief.temperature,
    rounds: usual.roundLimit,
    k1: variables.OPENMIC_RAG_K1,
    k2: variables.OPENMIC_RAG_K2,
    threshold: variables.OPENMIC_RAG_THRESHOLD,
  };
  await account.pin(setup, name);
  const home = session.context.atExit.use(await Home.open(join(folder.path, place, 'home')));
  const fault = startAgents(session, writing, home, account);

  async function follow(id: string): Promise<Show> {
    for await (const _ of home.manager.watch(id, idleMs)) signal.throwIfAborted();
    return home.manager.get(id);
  }

  return async ({ topic, key, directory, temperature }) => {
    const order = orderFor(topic, temperature);
    const stored = await home.blackboard.get(key);
    if (!stored) await home.manager.create(key, order);
    else if (!ranOutOfRounds(stored)) await home.manager.resume(key, { tokenCeiling: order.tokenCeiling });
    const show = await unlessAborted(Promise.race([follow(key), fault]), signal);

    await folder.saveText(`${directory}/show.json`, `${stringifyShow(show, 2)}\n`);
    const performance = performanceOf(show);
    if (performance) await folder.saveText(`${directory}/performance.txt`, performance);
    else if (show.failure && !ranOutOfRounds(show))
      throw new OpenMicError(show.failure.code, show.failure.message, { hint: show.failure.hint });
    return entryOf(show);
  };
}

/** Resuming such a show would give it more rounds than its rivals had. */
function ranOutOfRounds({ failure }: Show): boolean {
  return failure?.code === 'no-safe-round';
}

/** They work until the command ends. The promise rejects if the home cannot be written. */
function startAgents(
  { context, models, concurrency }: Session,
  { kind, settings, library }: ShowWriting,
  home: Home,
  account: Account,
): Promise<never> {
  const { variables, endpoints, secrets } = settings;
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, context.signal]);
  setMaxListeners(0, signal, context.signal);
  const rag = createRag({
    library,
    secrets: new MemorySecretBlackboard(),
    candidates: variables.OPENMIC_RAG_K1,
    materials: variables.OPENMIC_RAG_K2,
    threshold: variables.OPENMIC_RAG_THRESHOLD,
  });
  const agents: Record<ChatRole, Agent> = {
    audience,
    director: endpoints.director ? director : smallDirector,
    rag: kind === 'no-retrieval' ? findsNothing : rag,
    writer,
    coach,
    qa,
  };
  const { promise: fault, reject: onFault } = Promise.withResolvers<never>();
  fault.catch(() => undefined);
  const actors = chatRoles.map((role) =>
    runActor({
      agent: agents[role],
      bus: home.bus,
      chat: async () => account.meter(() => models.chatAt(endpoints[role])),
      prices: pricesOf(variables, role),
      concurrency: concurrency * (role === 'writer' ? turnsPerShow : 1),
      renewEveryMs: idleMs,
      secrets,
      signal,
      onFault,
    }),
  );
  context.atExit.defer(async () => {
    stop.abort();
    await Promise.all(actors);
  });
  return fault;
}
