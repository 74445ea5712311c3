import { expect, test } from 'vitest';
import { loadSettings } from './load-settings.ts';
import { pricesOf } from './telemetry.ts';

const load = (env: Record<string, string>) => loadSettings({ env, directory: '/', envFile: false });

test("a role's own prices win, and cached input costs what its other input does unless it is priced", () => {
  const { variables } = load({
    OPENMIC_INPUT_PRICE: '2',
    OPENMIC_CACHED_PRICE: '0.5',
    OPENMIC_OUTPUT_PRICE: '8',
    OPENMIC_WRITER_INPUT_PRICE: '0',
  });
  expect(pricesOf(variables, 'qa')).toEqual({ input: 2, cached: 0.5, output: 8 });
  expect(pricesOf(variables, 'writer')).toEqual({ input: 0, cached: 0, output: 8 });
  expect(() => load({ OPENMIC_QA_OUTPUT_PRICE: '$8' })).toThrow('OPENMIC_QA_OUTPUT_PRICE must be a number');
});

test("the collector's headers are secrets in each form that they take", () => {
  const { secrets } = load({
    OTEL_EXPORTER_OTLP_TRACES_HEADERS: 'authorization=Basic%20dXNlcg==, x-key=100%',
  });
  expect(new Set(secrets)).toEqual(new Set(['Basic%20dXNlcg==', 'Basic dXNlcg==', 'dXNlcg==', '100%']));
});
