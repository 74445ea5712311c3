import { once } from 'node:events';
import type { Agent } from '@openmic/actor';
import { badInput } from '@openmic/errors';
import { splitAddress } from '@openmic/settings';
import { type Context, exitCodes, type Result } from '../context.ts';
import { assertImageServes } from '../image.ts';
import { unlessAborted } from '../interrupts.ts';
import { Log } from '../serve/log.ts';
import { Probes } from '../serve/probes.ts';
import type { Prepare } from '../serve/service.ts';
import { openTelemetry } from '../telemetry.ts';

/** Each is imported alone, so that a process holds only its own code and client libraries. */
const services: Record<string, () => Promise<{ prepare: Prepare }>> = {
  manager: () => import('../serve/manager.ts'),
  audience: async () => chatOnly((await import('@openmic/audience')).audience),
  director: async () => chatOnly((await import('@openmic/director')).director),
  rag: () => import('../serve/rag.ts'),
  writer: async () => chatOnly((await import('@openmic/writer')).writer),
  coach: async () => chatOnly((await import('@openmic/coach')).coach),
  qa: async () => chatOnly((await import('@openmic/qa')).qa),
  render: () => import('../serve/render.ts'),
  model: () => import('../serve/model.ts'),
};

async function chatOnly(agent: Agent): Promise<{ prepare: Prepare }> {
  const { prepareWorker } = await import('../serve/worker.ts');
  return { prepare: (context) => prepareWorker(context, agent.role, async () => agent) };
}

/** Serves until SIGTERM. Once the settings have passed, stderr holds only JSON lines. */
export async function run({ host, settings, workshop, signal }: Context, service: string): Promise<Result> {
  const load = Object.hasOwn(services, service) ? services[service] : undefined;
  if (!load)
    throw badInput(
      `There is no service ${JSON.stringify(service)}.`,
      `Choose one of ${Object.keys(services).join(', ')}.`,
    );
  assertImageServes(settings, service);
  const log = new Log(service, settings.secrets, (line) => host.stderr.write(line));
  const resources = new AsyncDisposableStack();
  const probes = new Probes(signal);
  const probeAt = splitAddress(settings.variables.OPENMIC_PROBE_LISTEN ?? '');
  const notify = (message: string): void => log.say('info', 'notice', { message });
  const start = (await load()).prepare({
    settings,
    workshop: { ...workshop, notify, progress: () => undefined, signal: undefined },
    log,
    probes,
    signal,
    resources,
  });

  try {
    // It opens first and closes last, so that a service that waits or drains is not taken for dead.
    await using probeServer = probeAt && (await probes.listen(probeAt.host, probeAt.port));
    const warn = (message: string): void => log.say('warn', 'telemetry', { message });
    await using telemetry = await openTelemetry(settings, warn, service);
    await using _resources = resources;
    const address = await unlessAborted(start(), signal);
    probes.markStarted();
    log.say('info', 'ready', {
      pid: process.pid,
      address: address ?? undefined,
      probes: probeServer?.address,
      metrics: telemetry.metricsAddress,
    });
    if (!signal.aborted) await once(signal, 'abort');
    log.say('info', 'stopping');
  } catch (cause) {
    if (!signal.aborted) {
      const error = log.describe(cause);
      log.say('error', 'failed', error);
      const exitCode = error.code === 'bad-input' ? exitCodes.badInput : exitCodes.failed;
      return { json: { status: 'failed', error }, text: '', exitCode };
    }
  }
  log.say('info', 'stopped');
  return { json: { service, status: 'stopped' }, text: '' };
}
