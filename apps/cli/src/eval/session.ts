import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { type Report, reportPage, reportText, Run, RunFolder } from '@openmic/evaluation';
import { type EndpointSetting, judgeEndpoint, type Settings } from '@openmic/settings';
import { type Context, exitCodes, type Result } from '../context.ts';
import { Models } from '../embedded/models.ts';
import { readCount, type RunFlags } from './flags.ts';

/** An evaluation under way. Its models are shared by all contestants, and closed when the command ends. */
export interface Session {
  context: Context;
  run: Run;
  models: Models;
  concurrency: number;
}

interface Opening {
  /** What makes two runs the same run. */
  options: { command: string } & Record<string, unknown>;
  /** What this process will do. */
  parts: readonly string[];
}

export async function openSession(
  context: Context,
  flags: RunFlags,
  { options, parts }: Opening,
): Promise<Session> {
  const { settings, terminal, signal, atExit } = context;
  const remote = parts.includes('write') ? settings.endpoints.writer : judgeEndpoint(settings.variables);
  const concurrency = readCount('--concurrency', flags.concurrency ?? (remote ? '4' : '1'), 100);
  const folder = new RunFolder(
    resolve(flags.out ?? join('evals', `${options.command}-${digestOf(options)}`)),
  );
  await folder.pin('run.json', options, 'the command');
  for (const part of parts) atExit.use(await folder.hold(part));
  terminal.say(`The run is kept in ${folder.path}`);

  const models = atExit.use(new Models(context));
  const run = new Run({
    folder,
    concurrency,
    signal,
    secrets: settings.secrets,
    say: (message) => terminal.say(message),
    judge() {
      const endpoint = judgeEndpoint(settings.variables);
      return { model: modelName(endpoint, settings), open: () => models.chatAt(endpoint) };
    },
  });
  return { context, run, models, concurrency };
}

/** Writes the report of all that the folder holds, whether or not the run is complete. */
export async function conclude({ context, run }: Session, report: Report): Promise<Result> {
  const { folder, failures, signal } = run;
  const json = {
    status: signal.aborted ? 'interrupted' : failures.length > 0 ? 'incomplete' : 'done',
    basis: 'model-judged',
    ...report.figures,
    failures,
    report: join(folder.path, 'report.html'),
  };
  await folder.saveText('report.html', reportPage(report));
  await folder.save('figures.json', json);
  if (json.status !== 'done')
    context.terminal.say(
      `The run is ${json.status}. The same command goes on, and asks only for what is missing.`,
    );
  return {
    json,
    text: `${reportText(report)}\n${json.report}`,
    exitCode: signal.aborted
      ? exitCodes.interrupted
      : failures.length > 0
        ? exitCodes.failed
        : exitCodes.done,
  };
}

/** As the settings name it. An address may change between runs, and is not kept. */
export function modelName(endpoint: EndpointSetting | undefined, { variables }: Settings): string {
  return endpoint ? (endpoint.model ?? "the endpoint's own") : (variables.OPENMIC_LOCAL_MODEL ?? 'local');
}

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 10);
}
