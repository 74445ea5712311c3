import { expect, test } from 'vitest';
import { type Env, readConfig } from './config.ts';

const off = { traces: undefined, metrics: undefined, prometheus: undefined };
const endpoint = { OTEL_EXPORTER_OTLP_ENDPOINT: 'http://127.0.0.1:4318' };
const otlp = expect.objectContaining({ protocol: 'http/protobuf' });

function read(env: Env) {
  const warnings = new Set<string>();
  return { ...readConfig(env, (warning) => warnings.add(warning)), warnings: [...warnings] };
}

test.for<[Env, object]>([
  [{}, off],
  [{ OTEL_SERVICE_NAME: 'other', OTEL_TRACES_SAMPLER: 'xray' }, off],
  [{ ...endpoint, OTEL_SDK_DISABLED: 'TRUE' }, off],
  [endpoint, { ...off, traces: otlp, metrics: otlp }],
  [
    { ...endpoint, OTEL_TRACES_EXPORTER: 'none' },
    { ...off, metrics: otlp },
  ],
  [{ OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'https://collector/in' }, { ...off, traces: otlp }],
  [
    { OTEL_METRICS_EXPORTER: 'otlp, Prometheus' },
    { ...off, metrics: otlp, prometheus: { host: '127.0.0.1', port: 9464 } },
  ],
  [
    {
      OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'collector:4317',
      OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: 'grpc',
      OTEL_TRACES_SAMPLER: 'parentbased_traceidratio',
      OTEL_TRACES_SAMPLER_ARG: '0.25',
    },
    { ...off, traces: { protocol: 'grpc', ratio: 0.25, delayMs: 1000, captureContent: false } },
  ],
])('%o turns on just what it asks for', ([env, config]) => {
  expect(read(env)).toEqual({ ...config, warnings: [] });
});

test.for([
  ['OTEL_TRACES_EXPORTER', 'zipkin', 'takes otlp or none. Ignoring "zipkin".'],
  ['OTEL_EXPORTER_OTLP_PROTOCOL', 'udp', 'must be http/protobuf, http/json or grpc, not "udp".'],
  ['OTEL_TRACES_SAMPLER_ARG', '10%', 'must be a number from 0 to 1, not "10%". Using 1.'],
  ['OTEL_EXPORTER_PROMETHEUS_PORT', '94.5', 'must be a whole number from 0 to 65535'],
  [
    'OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT',
    'yes',
    'must be true or false, not "yes". Using false.',
  ],
] as const)('%s=%s gets a warning', ([name, value, words]) => {
  const env = { ...endpoint, OTEL_TRACES_SAMPLER: 'traceidratio', OTEL_METRICS_EXPORTER: 'prometheus' };
  expect(read({ ...env, [name]: value }).warnings).toEqual([expect.stringContaining(`${name} ${words}`)]);
});

test('nothing is sent to an address that is not understood, and the address is not repeated', () => {
  expect(read({ OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'collector:4318?key=hunter2' })).toEqual({
    ...off,
    warnings: [
      'OTEL_EXPORTER_OTLP_TRACES_ENDPOINT must be a URL such as http://127.0.0.1:4318. No traces are sent.',
    ],
  });
});
