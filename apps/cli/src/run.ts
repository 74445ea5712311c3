import { CommanderError } from 'commander';
import { badInput, describeError, OpenMicError, redact } from '@openmic/errors';
import { loadSettings } from '@openmic/settings';
import { defaultCacheDirectory } from '@openmic/toolbox';
import { exitCodes, type Result } from './context.ts';
import { type Invocation, parseArguments } from './program.ts';
import { printable } from './terminal/format.ts';
import { Terminal } from './terminal/terminal.ts';

/** Runs one command line and gives its exit code. With `--json`, stdout is one JSON value whatever happens. */
export async function run(args: string[]): Promise<number> {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const terminal = new Terminal(process.stderr);
  const signal = abortOnSignals();
  let secrets: string[] = [];
  // A reader that has gone away, such as `head`, is no reason to lose a show.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  async function execute({ command, settingFlags }: Invocation): Promise<Result> {
    const settings = loadSettings({ flags: settingFlags, env: process.env, directory: process.cwd() });
    ({ secrets } = settings);
    const workshop = {
      cacheDirectory: settings.cache ?? defaultCacheDirectory(),
      hubUrl: settings.variables.HF_ENDPOINT ?? 'https://huggingface.co',
      hubToken: settings.variables.HF_TOKEN,
      notify: terminal.say.bind(terminal),
      progress: terminal.step.bind(terminal),
      signal,
    };
    return command({ settings, workshop, terminal, signal });
  }

  let result: Result;
  try {
    result = await execute(parseArguments(args));
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return exitCodes.done;
    const { code, message, hint = '' } = explain(error, signal);
    const failure = { code, message: redact(message, secrets), hint: redact(hint, secrets) };
    terminal.say([`Error: ${failure.message}`, failure.hint].filter(Boolean).join('\n'));
    if (flags.includes('--debug') && error instanceof Error) terminal.say(redact(stacksOf(error), secrets));
    const exitCode =
      { interrupted: exitCodes.interrupted, 'bad-input': exitCodes.badInput }[code] ?? exitCodes.failed;
    result = { json: { status: 'failed', error: failure }, text: '', exitCode };
  }

  terminal.close();
  const output = flags.includes('--json')
    ? JSON.stringify(result.json, undefined, 2)
    : printable(result.text);
  if (output !== '') process.stdout.write(`${output}\n`);
  return result.exitCode ?? exitCodes.done;
}

function explain(error: unknown, signal: AbortSignal): OpenMicError {
  // A prompt takes Ctrl-C as a key, and throws.
  if (signal.aborted || (error instanceof Error && error.name === 'ExitPromptError'))
    return new OpenMicError('interrupted', 'Interrupted.');
  if (error instanceof OpenMicError) return error;
  if (error instanceof CommanderError) {
    const message =
      error.code === 'commander.help' ? 'No command was given.' : error.message.replace(/^error: /, '');
    return badInput(message, 'See the commands and flags with: openmic --help');
  }
  return new OpenMicError('internal', describeError(error), {
    hint: 'Run it again with --debug for a stack trace.',
  });
}

function stacksOf(error: Error): string {
  return [error.stack, error.cause instanceof Error && `Caused by: ${stacksOf(error.cause)}`]
    .filter(Boolean)
    .join('\n');
}

/** The first signal asks the command to stop in good order. A second one ends the process, which loses nothing saved. */
function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () =>
      controller.signal.aborted ? process.exit(exitCodes.interrupted) : controller.abort(),
    );
  }
  return controller.signal;
}
