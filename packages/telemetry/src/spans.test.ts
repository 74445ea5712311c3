import { emptyResource } from '@opentelemetry/resources';
import type { SpanExporter } from '@opentelemetry/sdk-trace';
import { expect, test } from 'vitest';
import { spanKnownAs } from './ids.ts';
import { currentIds, inScope } from './scope.ts';
import { batching, mostQueuedSpans, startTracing } from './sdk/tracing.ts';
import { inSpan } from './spans.ts';
import { recordTelemetry } from './testing.ts';

const traceId = 'ab'.repeat(16);
const inShow = <T>(work: () => T): T => inScope({ showId: 'a', span: spanKnownAs(traceId, 'turn') }, work);
const nothing = async (): Promise<void> => undefined;

test('no span is exported before its parent', async () => {
  using recording = recordTelemetry();
  await inShow(() =>
    inSpan('outer', {}, async () => {
      await inSpan('middle', {}, () => inSpan('inner', {}, nothing));
      expect(recording.spans()).toEqual([]);
    }),
  );
  expect(recording.spans().map(({ name }) => name)).toEqual(['outer', 'middle', 'inner']);
});

test('work outside a show starts no trace', async () => {
  using recording = recordTelemetry();
  expect(await inSpan('loose', {}, async () => currentIds())).toEqual({});
  expect(recording.spans()).toEqual([]);
});

test("an error's text stays out of its span", async () => {
  using recording = recordTelemetry();
  const failing = inShow(() => inSpan('work', {}, () => Promise.reject(new Error('a secret joke'))));
  await expect(failing).rejects.toThrow('a secret joke');
  expect(recording.spans()).toMatchObject([{ attributes: { 'error.type': '_OTHER' } }]);
  expect(JSON.stringify(recording.spans())).not.toContain('joke');
});

test('a log line gets its ids with telemetry off', async () => {
  const ids = await inShow(() => inSpan('work', {}, async () => currentIds()));
  expect(ids).toEqual({ showId: 'a', traceId, spanId: expect.stringMatching(/^[\da-f]{16}$/) });
});

test('a collector that hangs holds up no work, and only so many spans wait for it', async () => {
  using _off = recordTelemetry();
  const awake = Promise.withResolvers<void>();
  const batches: number[] = [];
  const exporter: SpanExporter = {
    export(spans, done) {
      batches.push(spans.length);
      void awake.promise.then(() => done({ code: 0 }));
    },
    shutdown: nothing,
  };
  const options = { ratio: 1, captureContent: false, secrets: [] };
  const provider = startTracing(emptyResource(), batching(exporter, 1000), options);
  for (let spans = 0; spans < mostQueuedSpans * 2; spans++) await inShow(() => inSpan('work', {}, nothing));
  expect(batches).toHaveLength(1);

  awake.resolve();
  await provider.shutdown();
  expect(batches.slice(1).reduce((sum, size) => sum + size)).toBe(mostQueuedSpans);
});
