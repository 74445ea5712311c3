import type { Resource } from '@opentelemetry/resources';
import {
  AggregationTemporality,
  type AggregationTemporalitySelector,
  InstrumentType,
  MeterProvider,
  type MetricReader,
  PeriodicExportingMetricReader,
  type PushMetricExporter,
} from '@opentelemetry/sdk-metrics';
import { active } from '../active.ts';

export function startMetering(resource: Resource, readers: MetricReader[]): MeterProvider {
  const provider = new MeterProvider({ resource, readers });
  active.meter = provider.getMeter('openmic');
  return provider;
}

export function pushing(exporter: PushMetricExporter, exportIntervalMillis: number): MetricReader {
  exporter.selectAggregationTemporality = withFreshGauges(
    exporter.selectAggregationTemporality?.bind(exporter),
  );
  return new PeriodicExportingMetricReader({ exporter, exportIntervalMillis });
}

/** The SDK repeats a cumulative gauge's last value for ever, which would show an outage as a steady queue. */
export function withFreshGauges(usual?: AggregationTemporalitySelector): AggregationTemporalitySelector {
  return (type) =>
    type === InstrumentType.OBSERVABLE_GAUGE
      ? AggregationTemporality.DELTA
      : (usual?.(type) ?? AggregationTemporality.CUMULATIVE);
}
