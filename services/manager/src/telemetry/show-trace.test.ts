import { DatabaseSync } from 'node:sqlite';
import { Client, credentials, Metadata } from '@grpc/grpc-js';
import {
  DirectiveKind,
  Fields,
  Order,
  type Report,
  type Show,
  Status,
  Task,
  type Turn,
} from '@openmic/protocol';
import { ShowServiceService } from '@openmic/protocol/grpc';
import { fromTraceparent, traceIdOf } from '@openmic/telemetry';
import { faultsOfTrace, recordTelemetry } from '@openmic/telemetry/testing';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import type { Event } from '../core/types.ts';
import { Manager } from '../manager.ts';
import { SqliteBlackboard } from '../store/sqlite-blackboard.ts';
import { answerTo, order, verdict } from '../testing/answers.ts';
import { eventsOf, histories } from '../testing/random-history.ts';
import { Rehearsal, reportOn } from '../testing/rehearsal.ts';
import { Stores } from '../testing/stores.ts';
import { serve } from '../testing/test-api.ts';

function tell(manager: Manager, id: string, event: Event): Promise<unknown> {
  switch (event.type) {
    case 'report':
      return manager.receive(event.report);
    case 'resume':
      return manager.resume(id, event);
    case 'revise':
      return manager.revise(id, event);
    case 'render':
      return manager.render(id, event.options);
    case 'sweep':
      return manager.sweep(id);
    default:
      return manager.cancel(id);
  }
}

test('whatever happens to a show, its spans are one tree, with a span for each turn that a worker claimed', async () => {
  const stores = await Stores.open();
  const { bus, artifacts, leaseMs, sent } = stores;
  bus.holds = async () => false;
  await fc.assert(
    fc.asyncProperty(histories(), async (moves) => {
      using recording = recordTelemetry();
      using database = new DatabaseSync(':memory:');
      const blackboard = new SqliteBlackboard(database);
      const stage = new Rehearsal();
      // No manager lives for more than one event.
      const manager = () => new Manager({ blackboard, bus, artifacts, leaseMs, now: () => stage.nowMs });
      const settle = async (change: Promise<unknown>): Promise<void> => {
        await change.catch((error: { code: string }) => error.code === 'bad-input' || Promise.reject(error));
        stage.show = await manager().get('demo');
        stage.sent.push(...sent.splice(0));
      };
      stage.sent.length = 0;
      await settle(manager().create('demo', order()));
      const reported: Report[] = [];
      for (const move of moves) {
        // A clock that stands still, or that is behind on the next manager, must not make two runs one.
        stage.nowMs += (move.pick % 3) - 1;
        for (const event of eventsOf(move, stage, reported)) await settle(tell(manager(), 'demo', event));
      }
      await settle(manager().cancel('demo'));

      const spans = recording.spans();
      expect(faultsOfTrace(spans)).toEqual([]);
      const promised = stage.show.closedTurns.map(({ id, attempt }) => {
        const turn = stage.sent.find((candidate) => candidate.turnId === id && candidate.attempt === attempt);
        return fromTraceparent(turn!.traceparent)?.spanId;
      });
      expect(spans.map(({ spanId }) => spanId)).toEqual(expect.arrayContaining(promised));
    }),
    { numRuns: 20 },
  );
});

test("a turn's wait is apart from its work, in the trace and in the metrics", async () => {
  using recording = recordTelemetry();
  const stores = await Stores.open();
  const { manager, sent } = stores;
  await manager.create('a', order());
  stores.nowMs += 3000;
  await manager.receive(reportOn(sent[0]!));
  stores.nowMs += 500;
  await manager.receive(reportOn(sent[0]!, { answer: answerTo(sent[0]!) }));
  stores.nowMs += 7000;
  await manager.cancel('a');

  expect(recording.spans().map(({ name, startMs, endMs }) => [name, startMs, endMs])).toEqual([
    ['invoke_workflow show', 1000, 11_500],
    ['round', 1000, 11_500],
    ['invoke_agent audience', 1000, 4500],
    ['wait audience', 1000, 4000],
    ['invoke_agent director', 4500, 11_500],
    ['wait director', 4500, 11_500],
  ]);
  expect(await recording.series()).toMatchObject({
    'openmic_turn_queue_wait_seconds_sum{role="audience",task="profile"}': 3,
    'openmic_turn_duration_seconds_sum{role="audience",task="profile",ending="answered"}': 0.5,
    'openmic_show_duration_seconds_sum{status="cancelled"}': 10.5,
    'openmic_shows_total{status="cancelled"}': 1,
    'openmic_shows_total{status="failed"}': 0,
  });
});

test('two managers that are both given every report record each span and count each event once', async () => {
  using recording = recordTelemetry();
  const stores = await Stores.open();
  const managers = [stores.manager, new Manager(stores)];
  const objection = Fields.fromPartial({
    verdict: verdict([{ kind: DirectiveKind.STRUCTURE, sectionId: 'bit1' }]),
  });
  await stores.manager.create('a', order());
  const firstReview = (): Turn | undefined => stores.sent.find(({ task }) => task === Task.REVIEW);
  for (const turn of stores.sent) {
    for (const result of [{}, { answer: turn === firstReview() ? objection : answerTo(turn) }])
      await Promise.all(managers.map((manager) => manager.receive(reportOn(turn, result))));
  }
  expect(faultsOfTrace(recording.spans())).toEqual([]);
  expect(await recording.series()).toMatchObject({
    'openmic_shows_total{status="approved"}': 1,
    'openmic_rounds_total{route="first"}': 1,
    'openmic_rounds_total{route="rewrite"}': 1,
    'openmic_turn_queue_wait_seconds_count{role="qa",task="review"}': 2,
    openmic_show_rounds_sum: 2,
  });
});

test('runs that start at the same instant have spans of their own, under the first', async () => {
  using recording = recordTelemetry();
  const { manager } = await Stores.open();
  await manager.create('a', order());
  for (let runs = 0; runs < 3; runs++) await manager.resume('a').then(() => manager.cancel('a'));
  expect(faultsOfTrace(recording.spans())).toEqual([]);
  expect(recording.spans().filter(({ name }) => name === 'invoke_workflow show')).toHaveLength(3);
});

test('a show that was made untraced gets its root when it is revised', async () => {
  const stores = await Stores.open();
  await stores.manager.create('a', order());
  await stores.playOut('a');
  using recording = recordTelemetry();
  await stores.manager.revise('a', { note: '再狠一点', scriptOnly: true });
  await stores.playOut('a');
  expect(faultsOfTrace(recording.spans())).toEqual([]);
  expect(recording.spans().filter(({ name }) => name === 'round')).toMatchObject([
    { attributes: { 'openmic.round.number': 2, 'openmic.round.route': 'note' } },
  ]);
});

test('a show is sampled whole or not at all, and its turns say which', async () => {
  using recording = recordTelemetry({ ratio: 0.5 });
  const stores = await Stores.open();
  const shows: Show[] = [];
  for (let index = 0; index < 20; index++) {
    await stores.manager.create(`show${index}`, order());
    shows.push(await stores.manager.cancel(`show${index}`));
  }
  const traced = Map.groupBy(recording.spans(), ({ traceId }) => traceId);
  expect(traced.size).toBeGreaterThan(0);
  expect(traced.size).toBeLessThan(20);
  expect([...traced.values()].flatMap(faultsOfTrace)).toEqual([]);
  expect(stores.sent.map(({ traceparent }) => traceparent.endsWith('-01'))).toEqual(
    shows.map((show) => traced.has(traceIdOf(show))),
  );
});

test("a show is linked to its caller's span by whichever manager ends it, and a refusal is counted", async () => {
  using recording = recordTelemetry();
  const stores = await Stores.open();
  const { address } = await serve(stores, { mostOpenShows: 1 });
  const client = new Client(address, credentials.createInsecure());
  onTestFinished(() => client.close());
  const caller = { traceId: 'ab'.repeat(16), spanId: 'cd'.repeat(8) };
  const metadata = Metadata.fromHttp2Headers({ traceparent: `00-${caller.traceId}-${caller.spanId}-01` });
  const { path, requestSerialize, responseDeserialize } = ShowServiceService.createShow;
  const request = { order: Order.fromPartial({ topic: '租房' }), idempotencyKey: '' };
  const create = () =>
    new Promise<Show | undefined>((resolve) =>
      client.makeUnaryRequest(path, requestSerialize, responseDeserialize, request, metadata, (_, reply) =>
        resolve(reply?.show),
      ),
    );

  const show = await create();
  expect(await create()).toBeUndefined();
  expect((await stores.manager.cancel(show!.id)).status).toBe(Status.CANCELLED);
  expect(recording.spans()[0]).toMatchObject({ parentId: undefined, links: [{ context: caller }] });
  expect(await recording.series()).toMatchObject({ openmic_shows_refused_total: 1 });
});
