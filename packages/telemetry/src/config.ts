export type Env = Record<string, string | undefined>;

const protocols = ['http/protobuf', 'http/json', 'grpc'] as const;
export type Protocol = (typeof protocols)[number];

export interface Config {
  traces: { protocol: Protocol; ratio: number; delayMs: number; captureContent: boolean } | undefined;
  metrics: { protocol: Protocol; intervalMs: number } | undefined;
  prometheus: { host: string; port: number } | undefined;
}

/**
 * What `OTEL_*` asks for. Other programs read these variables too, so a value that makes no sense here is a warning,
 * as the specification has it. Nothing is exported unless its destination is understood.
 */
export function readConfig(env: Env, warn: (message: string) => void): Config {
  function choice<T extends string>(name: string, choices: readonly T[], usual: T): T {
    const chosen = choices.find((candidate) => candidate === (env[name]?.toLowerCase() ?? usual));
    if (!chosen) warn(`${name} must be ${oneOf(choices)}, not ${JSON.stringify(env[name])}. Using ${usual}.`);
    return chosen ?? usual;
  }
  const flag = (name: string): boolean => choice(name, ['true', 'false'], 'false') === 'true';

  function number(name: string, [min, max]: [number, number], usual: number): number {
    const value = Number(env[name] ?? usual);
    const whole = max > 1;
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    const range = `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`;
    warn(`${name} must be ${range}, not ${JSON.stringify(env[name])}. Using ${usual}.`);
    return usual;
  }

  /** The signal's own variable if it is set, or else the shared one. */
  function otlpName(signal: string, part: string): string {
    const own = `OTEL_EXPORTER_OTLP_${signal}_${part}`;
    return env[own] ? own : `OTEL_EXPORTER_OTLP_${part}`;
  }

  function exporters(signal: string, known: string[]): string[] {
    const name = `OTEL_${signal}_EXPORTER`;
    const usual = env[otlpName(signal, 'ENDPOINT')] ? 'otlp' : 'none';
    const asked = (env[name] ?? usual).split(',').map((part) => part.trim().toLowerCase());
    for (const unknown of asked.filter((part) => !known.includes(part)))
      warn(`${name} takes ${oneOf(known)}. Ignoring ${JSON.stringify(unknown)}.`);
    return asked.includes('none') ? [] : asked;
  }

  function otlp(signal: string): Protocol | undefined {
    const protocol = choice(otlpName(signal, 'PROTOCOL'), protocols, 'http/protobuf');
    const name = otlpName(signal, 'ENDPOINT');
    const endpoint = env[name];
    const bare = protocol === 'grpc' && !endpoint?.includes('://');
    if (!endpoint || /^https?:$/.test(URL.parse(bare ? `http://${endpoint}` : endpoint)?.protocol ?? ''))
      return protocol;
    // The value is not repeated, since a URL may hold a key.
    warn(`${name} must be a URL such as http://127.0.0.1:4318. No ${signal.toLowerCase()} are sent.`);
    return undefined;
  }

  function ratio(): number {
    const kinds = ['always_on', 'always_off', 'traceidratio'];
    const samplers = [...kinds, ...kinds.map((kind) => `parentbased_${kind}`)];
    const sampler = choice('OTEL_TRACES_SAMPLER', samplers, 'parentbased_always_on');
    if (sampler.endsWith('ratio')) return number('OTEL_TRACES_SAMPLER_ARG', [0, 1], 1);
    return sampler.endsWith('on') ? 1 : 0;
  }

  if (flag('OTEL_SDK_DISABLED')) return { traces: undefined, metrics: undefined, prometheus: undefined };
  const traces = exporters('TRACES', ['otlp', 'none']).includes('otlp') ? otlp('TRACES') : undefined;
  const forMetrics = exporters('METRICS', ['otlp', 'prometheus', 'none']);
  const metrics = forMetrics.includes('otlp') ? otlp('METRICS') : undefined;
  return {
    traces: traces && {
      protocol: traces,
      ratio: ratio(),
      // Shorter than the usual 5 s, since a process that is killed loses what it has not sent.
      delayMs: number('OTEL_BSP_SCHEDULE_DELAY', [0, 3_600_000], 1000),
      captureContent: flag('OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT'),
    },
    metrics: metrics && {
      protocol: metrics,
      intervalMs: number('OTEL_METRIC_EXPORT_INTERVAL', [100, 3_600_000], 60_000),
    },
    prometheus: forMetrics.includes('prometheus')
      ? {
          host: env.OTEL_EXPORTER_PROMETHEUS_HOST ?? '127.0.0.1',
          port: number('OTEL_EXPORTER_PROMETHEUS_PORT', [0, 65_535], 9464),
        }
      : undefined,
  };
}

/** `Intl.ListFormat` would load locale data into every service. */
function oneOf(choices: readonly string[]): string {
  return `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}
