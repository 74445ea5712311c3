import type { PushMetricExporter } from '@opentelemetry/sdk-metrics';
import type { SpanExporter } from '@opentelemetry/sdk-trace';
import type { Env, Protocol } from '../config.ts';

export async function spanExporter(protocol: Protocol, env: Env): Promise<SpanExporter> {
  const { OTLPTraceExporter } = await {
    'http/protobuf': () => import('@opentelemetry/exporter-trace-otlp-proto'),
    'http/json': () => import('@opentelemetry/exporter-trace-otlp-http'),
    grpc: () => import('@opentelemetry/exporter-trace-otlp-grpc'),
  }[protocol]();
  return withEnv(env, () => new OTLPTraceExporter());
}

export async function metricExporter(protocol: Protocol, env: Env): Promise<PushMetricExporter> {
  const { OTLPMetricExporter } = await {
    'http/protobuf': () => import('@opentelemetry/exporter-metrics-otlp-proto'),
    'http/json': () => import('@opentelemetry/exporter-metrics-otlp-http'),
    grpc: () => import('@opentelemetry/exporter-metrics-otlp-grpc'),
  }[protocol]();
  return withEnv(env, () => new OTLPMetricExporter());
}

/** Exporters read their address, headers and certificates from `process.env` as they are made, and `.env` is not in it. */
function withEnv<T>(env: Env, make: () => T): T {
  const real = process.env;
  process.env = env;
  try {
    return make();
  } finally {
    process.env = real;
  }
}
