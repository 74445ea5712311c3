import { once } from 'node:events';
import { OpenMicError } from '@openmic/errors';
import { type ChatModel, createChatModel } from '@openmic/model-client';
import { Persona, type Progress, type Receipt, type Report, Task, Turn } from '@openmic/protocol';
import { type Reply, startScriptedEndpoint } from '@openmic/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { type ActorOptions, type Handler, InProcessBus, runActor } from './index.ts';

const persona = Persona.fromPartial({ speaker: '租客' });
const yes = { accepted: true, reason: '' };
const no = { accepted: false, reason: 'The turn is not open.' };
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 5 });

/** One audience actor, and a manager that gives the receipts it is told to. */
function startActor(
  handler: Handler<Task.PROFILE>,
  {
    receipt = () => yes,
    ...options
  }: Partial<ActorOptions> & { receipt?: (report: Report, count: number) => Receipt } = {},
) {
  const bus = new InProcessBus();
  const reports: Report[] = [];
  const progress: Progress[] = [];
  const faults: unknown[] = [];
  const shutdown = new AbortController();
  bus.serveReports(async (report) => receipt(report, reports.push(report)));
  bus.onProgress('a', (heard) => progress.push(heard));
  const running = runActor({
    agent: { role: 'audience', handlers: { [Task.PROFILE]: handler } },
    bus,
    chat: () => Promise.reject(new Error('No model was expected.')),
    concurrency: 1,
    renewEveryMs: 2,
    secrets: [],
    signal: shutdown.signal,
    onFault: (error) => faults.push(error),
    ...options,
  });
  const stop = () => {
    shutdown.abort();
    return running;
  };
  onTestFinished(stop);

  /** Resolves when the turn is acknowledged. */
  async function perform(changes: Parameters<typeof Turn.fromPartial>[0] = {}) {
    const usual = { showId: 'a', turnId: 'a-1', attempt: 1, task: Task.PROFILE, tokenAllowance: 10_000 };
    const turn = Turn.fromPartial({ ...usual, fields: { brief: { topic: '租房' } }, ...changes });
    await bus.send(turn);
    await eventually(async () => expect(await bus.holds(turn)).toBe(false));
  }
  const results = () => reports.filter(({ answer, failure }) => answer ?? failure);
  return { bus, reports, results, progress, faults, perform, stop };
}

const untilStopped: Handler<Task.PROFILE> = async (_, { signal }) => {
  if (!signal.aborted) await once(signal, 'abort');
  throw signal.reason;
};

function unreachable(): never {
  throw new Error('No manager answered.');
}

describe('leases', () => {
  test('a turn is claimed before its handler runs, and answered before it is acknowledged', async () => {
    let claimsSeen = 0;
    let held: Promise<boolean> | undefined;
    const actor = startActor(
      async ({ brief }) => {
        claimsSeen = actor.reports.length;
        return { ...persona, speaker: brief.topic };
      },
      {
        receipt(report) {
          held = actor.bus.holds({ ...report, task: Task.PROFILE });
          return yes;
        },
      },
    );
    await actor.perform();
    const { leaseId } = actor.reports[0]!;
    expect([claimsSeen, await held]).toEqual([1, true]);
    expect(actor.results()).toMatchObject([
      {
        showId: 'a',
        turnId: 'a-1',
        attempt: 1,
        role: 'audience',
        leaseId,
        answer: { persona: { speaker: '租房' } },
      },
    ]);
  });

  test.each([
    ['is refused', () => no, 0],
    ['reaches no manager', unreachable, 1],
  ])('nothing is spent when the claim %s', async (_, receipt, faults) => {
    const handler = vi.fn(async () => persona);
    const actor = startActor(handler, { receipt });
    await actor.perform();
    expect(handler).not.toHaveBeenCalled();
    expect(actor.faults).toHaveLength(faults);
  });

  test('a claim whose receipt is lost is made again under the same lease', async () => {
    const actor = startActor(async () => persona, {
      receipt: (_, count) => (count === 1 ? unreachable() : yes),
    });
    await actor.perform();
    expect(actor.results()).toMatchObject([{ leaseId: actor.reports[0]!.leaseId, answer: { persona } }]);
    expect(actor.faults).toEqual([]);
  });

  test('two deliveries of one turn claim it under different leases', async () => {
    const actor = startActor(async () => persona, { receipt: () => no });
    await actor.perform();
    await actor.perform();
    expect(new Set(actor.reports.map(({ leaseId }) => leaseId)).size).toBe(2);
  });

  test('a slow turn renews its lease, and goes on while the manager is out of reach', async () => {
    const actor = startActor(
      async (_, { signal }) => {
        await eventually(() => expect(actor.reports.length).toBeGreaterThan(5));
        signal.throwIfAborted();
        return persona;
      },
      { receipt: (_, count) => (count === 2 || count === 3 ? unreachable() : yes) },
    );
    await actor.perform();
    expect(new Set(actor.reports.map(({ leaseId }) => leaseId)).size).toBe(1);
    expect(actor.reports.at(-1)).toMatchObject({ answer: { persona } });
  });

  test('a refused renewal stops the turn, which reports nothing more', async () => {
    const actor = startActor(untilStopped, { receipt: (_, count) => (count < 3 ? yes : no) });
    await actor.perform();
    expect([actor.reports.length, actor.results(), actor.faults]).toEqual([3, [], []]);
  });

  test('a shutdown stops the turn without failing the show', async () => {
    const actor = startActor(untilStopped);
    const performed = actor.perform();
    await eventually(() => expect(actor.reports.length).toBeGreaterThan(1));
    await Promise.all([actor.stop(), performed]);
    expect([actor.results(), actor.faults]).toEqual([[], []]);
  });

  test.each([
    ['is handed in again when the manager misses it', 2, 3, 0],
    ['is given up when the manager stays away', Infinity, 4, 1],
  ])('an answer %s', async (_, misses, tries, faults) => {
    const handler = vi.fn(async () => persona);
    const actor = startActor(handler, {
      receipt: ({ answer }): Receipt => (answer && actor.results().length <= misses ? unreachable() : yes),
    });
    await actor.perform();
    expect([handler.mock.calls.length, actor.results().length, actor.faults.length]).toEqual([
      1,
      tries,
      faults,
    ]);
  });

  test('it works on as many turns at once as it is allowed, and no more', async () => {
    const gate = Promise.withResolvers<Persona>();
    const handler = vi.fn(() => gate.promise);
    const actor = startActor(handler, { concurrency: 2 });
    const performed = Promise.all(['a-1', 'a-2', 'a-3'].map((turnId) => actor.perform({ turnId })));
    await eventually(() => expect(actor.reports.length).toBeGreaterThan(8));
    const atOnce = handler.mock.calls.length;
    gate.resolve(persona);
    await performed;
    expect([atOnce, actor.results().length]).toEqual([2, 3]);
  });
});

describe('in a cluster', () => {
  test('a shutdown lets the turn in hand finish under its lease, and takes no other', async () => {
    const gate = Promise.withResolvers<Persona>();
    const actor = startActor(() => gate.promise, { graceMs: 600_000 });
    const performed = actor.perform();
    await eventually(() => expect(actor.reports).not.toEqual([]));
    const queued = Turn.fromPartial({ turnId: 'a-2', task: Task.PROFILE });
    await actor.bus.send(queued);
    const stopped = actor.stop();
    const renewals = actor.reports.length;
    await eventually(() => expect(actor.reports.length).toBeGreaterThan(renewals + 2));
    gate.resolve(persona);
    await Promise.all([stopped, performed]);
    expect(actor.results()).toMatchObject([{ turnId: 'a-1', answer: { persona }, released: false }]);
    expect(await actor.bus.holds(queued)).toBe(true);
  });

  test.each([
    ['outlasts the grace time', untilStopped, 5],
    ['has no grace time', untilStopped, 0],
    ['ignores the signal', () => new Promise<never>(() => undefined), 5],
  ])('a turn that %s is handed back', async (_, handler, graceMs) => {
    const actor = startActor(handler, { graceMs });
    const performed = actor.perform();
    await eventually(() => expect(actor.reports).not.toEqual([]));
    await Promise.all([actor.stop(), performed]);
    expect(actor.reports.filter(({ released }) => released)).toEqual([
      { ...actor.reports[0], released: true },
    ]);
    expect([actor.results(), actor.faults]).toEqual([[], []]);
  });

  test('an answer is handed in for as long as it was told to, during a shutdown too', async () => {
    const handler = vi.fn(async () => persona);
    const actor = startActor(handler, {
      graceMs: 600_000,
      handInForMs: 600_000,
      receipt({ answer }): Receipt {
        if (actor.results().length === 10) void actor.stop();
        return answer && actor.results().length < 20 ? unreachable() : yes;
      },
    });
    await actor.perform();
    expect([handler.mock.calls.length, actor.results().length, actor.faults]).toEqual([1, 20, []]);
  });
});

describe('failures', () => {
  test('a failure keeps its code and hint, loses its secrets, and does not end the actor', async () => {
    const error = new OpenMicError('wrong-key', 'sk-12345678 is wrong.', { hint: 'Replace sk-12345678.' });
    const handler = vi.fn().mockRejectedValueOnce(error).mockRejectedValueOnce(new TypeError('Oops.'));
    const actor = startActor(handler, { secrets: ['sk-12345678'] });
    await actor.perform();
    await actor.perform({ turnId: 'a-2' });
    expect(actor.results().map(({ failure }) => failure)).toEqual([
      { code: 'wrong-key', message: '*** is wrong.', hint: 'Replace ***.' },
      { code: 'internal', message: 'Oops.', hint: '' },
    ]);
  });

  test('a turn that lacks a field, or that the agent cannot do, fails without running', async () => {
    const handler = vi.fn(async () => persona);
    const lacking = startActor(handler);
    const unable = startActor(handler, { agent: { role: 'audience', handlers: {} } });
    await Promise.all([lacking.perform({ fields: {} }), unable.perform()]);
    expect(lacking.results()[0]!.failure).toMatchObject({
      code: 'bad-turn',
      message: expect.stringContaining('brief'),
    });
    expect(unable.results()[0]!.failure!.code).toBe('bad-turn');
    expect(handler).not.toHaveBeenCalled();
  });

  test('an answer that cannot be encoded fails its turn', async () => {
    const outline = async () => ({ sections: [{ characters: -1 }] }) as never;
    const actor = startActor(untilStopped, {
      agent: { role: 'director', handlers: { [Task.OUTLINE]: outline } },
    });
    await actor.perform({ task: Task.OUTLINE, fields: { brief: {}, persona } });
    expect(actor.results()).toMatchObject([{ failure: { code: 'internal' } }]);
    expect(actor.faults).toEqual([]);
  });
});

describe('asking the model', () => {
  const good = { json: { lines: ['房东来了。', '我走了。'], aside: '不给看' } };
  const busy = { status: 503, body: { error: { message: 'Busy.' } }, headers: { 'retry-after': '0' } };
  const asking =
    (streamKey?: string): Handler<Task.PROFILE> =>
    async (_, { ask }) => {
      const { lines } = await ask({
        name: 'lines',
        messages: [{ role: 'user', content: 'json' }],
        schema: z.object({ lines: z.array(z.string()), aside: z.string() }),
        temperature: 0,
        maxTokens: 100,
        streamKey,
      });
      return { ...persona, preferences: lines };
    };
  const chatAt = (baseUrl: string) => async (): Promise<ChatModel> =>
    createChatModel({ baseUrl, model: 'scripted' });

  async function performWith(
    replies: Reply[],
    { streamKey, tokenAllowance = 10_000 }: { streamKey?: string; tokenAllowance?: number } = {},
  ) {
    const left = [...replies];
    await using endpoint = await startScriptedEndpoint(
      () => left.shift() ?? Promise.reject(new Error('A surprise call.')),
    );
    const actor = startActor(asking(streamKey), { chat: chatAt(endpoint.baseUrl), renewEveryMs: 50 });
    await actor.perform({ tokenAllowance });
    expect(left).toEqual([]);
    return { ...actor, words: actor.progress.map(({ words }) => words).join('') };
  }

  test('the words under the stream key are announced as they come, and none without one', async () => {
    const streamed = await performWith([good], { streamKey: 'lines' });
    expect(streamed.words).toBe('房东来了。\n我走了。\n');
    expect(streamed.progress.length).toBeGreaterThan(1);
    expect((await performWith([good])).progress).toEqual([]);
  });

  test('after a broken reply the words start afresh, and both calls are counted', async () => {
    const { words, results } = await performWith(
      [{ text: '{"aside":"断在半', finishReason: 'length' }, good],
      {
        streamKey: 'lines',
      },
    );
    expect(words).toBe('房东来了。\n我走了。\n');
    expect(results()).toMatchObject([
      { calls: [{ inputTokens: 4 }, { outputTokens: JSON.stringify(good.json).length }] },
    ]);
  });

  test('a temporary fault is waited out under the same lease, with a notice', async () => {
    const { results, progress } = await performWith([busy, good]);
    expect(results()).toMatchObject([{ attempt: 1, answer: { persona: { preferences: good.json.lines } } }]);
    expect(progress).toMatchObject([{ turnId: 'a-1', notice: expect.stringContaining('Asking again') }]);
  });

  test("a temporary fault that outlasts the client's retries fails the turn, and is not multiplied", async () => {
    const { results } = await performWith(Array.from({ length: 5 }, () => busy));
    expect(results()).toMatchObject([{ failure: { code: 'provider-error' } }]);
  });

  test('a permanent fault fails the turn after one request', async () => {
    const { results } = await performWith([{ status: 401, body: { error: { message: 'Bad key.' } } }]);
    expect(results()).toMatchObject([{ failure: { code: 'wrong-key' } }]);
  });

  test('no request is made once the allowance is spent, and what was spent is reported', async () => {
    const ceiling = { failure: { code: 'token-ceiling' } };
    expect((await performWith([], { tokenAllowance: 0 })).results()).toMatchObject([ceiling]);
    const { results } = await performWith([{ json: { lines: 1 } }], { tokenAllowance: 5 });
    expect(results()).toMatchObject([{ ...ceiling, calls: [{ inputTokens: 4 }] }]);
  });

  test('a cancel hangs up on the request in flight', async () => {
    await using endpoint = await startScriptedEndpoint(async ({ signal }) => {
      await once(signal, 'abort');
      return good;
    });
    const receipt = () => (endpoint.requests.length === 0 ? yes : no);
    const actor = startActor(asking(), { chat: chatAt(endpoint.baseUrl), receipt });
    await actor.perform();
    await eventually(() => expect(endpoint.requests.map(({ signal }) => signal.aborted)).toEqual([true]));
    expect(actor.results()).toEqual([]);
  });
});

test('a failure counts the tokens of the calls that ran beside it', async () => {
  const usage = {
    model: 'm',
    inputTokens: 7,
    cachedTokens: 0,
    outputTokens: 3,
    estimated: true,
    milliseconds: 1,
  };
  const model: ChatModel = {
    async ask({ name, signal, onUsage }) {
      if (name === 'refused') throw new OpenMicError('prompt-refused', 'Refused.');
      await once(signal!, 'abort');
      await new Promise((resolve) => setTimeout(resolve, 20));
      onUsage!(usage);
      throw signal!.reason;
    },
  };
  const question = { messages: [], schema: z.object({}), temperature: 0, maxTokens: 9 };
  const actor = startActor(
    async (_, turn) => {
      await Promise.all(['streaming', 'refused'].map((name) => turn.ask({ ...question, name })));
      return persona;
    },
    { chat: async () => model },
  );
  await actor.perform();
  expect(actor.results()).toMatchObject([{ failure: { code: 'prompt-refused' }, calls: [usage] }]);
});
