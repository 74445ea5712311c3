import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempDisposable, readdir, readFile, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { type Overrides, type Routes, type ScriptedShow, startScriptedShow } from '@openmic/testing';
import type { Host } from '../context.ts';
import { run } from '../run.ts';

export interface Outcome {
  /** The exit code, or the signal that ended the process. */
  code: number | string;
  stdout: string;
  stderr: string;
  /** With `--json`, all of stdout, parsed. */
  // oxlint-disable-next-line typescript/no-explicit-any -- tests inspect any part of the output
  json: any;
}

export interface Extras {
  /** Laid over the settings for the scripted provider; `undefined` removes one. */
  env?: Record<string, string | undefined> | undefined;
  stdin?: string;
  /** Makes stderr a terminal of this width; 0 is one with no size. */
  columns?: number;
  onStderr?: (chunk: string) => void;
}

/** What the director asks at the default effort. */
export const directing = ['tryout', 'tryout', 'tryout', 'tryout', 'audition', 'audition', 'outline'];

/** Someone with an empty folder, an empty home and a scripted provider. */
export interface Creator extends AsyncDisposable {
  directory: string;
  home: string;
  endpoint: ScriptedShow;
  /** Runs the command line in this process. */
  run(args: string[], extras?: Extras): Promise<Outcome>;
  /** Runs it as a process of its own, which is killed at disposal if it still runs. */
  spawn(args: string[], extra?: Extras['env']): { child: ChildProcess; outcome: Promise<Outcome> };
  /** The names of the chat questions so far. */
  asked(): string[];
  /** Each file under the folder, by its path within it. */
  files(folder: string): Promise<Map<string, Buffer>>;
}

export const apiKey = 'sk-test-0123456789abcdef';

/** A half-minute script with no video, as JSON. */
export function make(topic = '租房', ...flags: string[]): string[] {
  return ['make', topic, '--minutes', '0.5', '--no-video', '--json', ...flags];
}

const main = join(import.meta.dirname, '../main.ts');
const compileCache = join(import.meta.dirname, '../../node_modules/.cache/compiled');

/** It changes the working directory, so one test file has one creator at a time. */
export async function startCreator(overrides?: Overrides, routes?: Routes): Promise<Creator> {
  const stack = new AsyncDisposableStack();
  const directory = await realpath(stack.use(await mkdtempDisposable(join(tmpdir(), 'openmic-test-'))).path);
  const endpoint = stack.use(await startScriptedShow(overrides, routes));
  const home = join(directory, 'home');
  const env = {
    ...endpoint.env,
    OPENAI_API_KEY: apiKey,
    OPENMIC_HOME: home,
    // No test may download a model, so the hub is a server that has none.
    HF_ENDPOINT: endpoint.baseUrl,
    OPENMIC_CACHE: join(directory, 'cache'),
  };
  stack.adopt(process.cwd(), (previous) => process.chdir(previous));
  process.chdir(directory);

  return {
    directory,
    home,
    endpoint,
    run: (args, extras = {}) => runHere(args, { ...extras, env: withoutAbsent({ ...env, ...extras.env }) }),
    spawn(args, extra) {
      const child = spawn(process.execPath, ['--no-warnings', main, ...args], {
        env: { ...env, ...extra, TMPDIR: directory, NODE_COMPILE_CACHE: compileCache },
      });
      const outcome = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
        ([[code, signal], stdout, stderr]) => toOutcome(args, { code: code ?? signal, stdout, stderr }),
      );
      stack.defer(async () => {
        child.kill('SIGKILL');
        await outcome.catch(() => undefined);
      });
      return { child, outcome };
    },
    asked: () => endpoint.requests.map(({ name }) => name ?? ''),
    files: (folder) => readAll(join(directory, folder)),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

async function runHere(args: string[], { env, stdin = '', columns, onStderr }: Extras): Promise<Outcome> {
  const written = { stdout: '', stderr: '' };
  const collect = (name: keyof typeof written): Writable =>
    new Writable({
      write(chunk, _, done) {
        written[name] += chunk;
        if (name === 'stderr') onStderr?.(String(chunk));
        done();
      },
    });
  const host = Object.assign(new EventEmitter(), {
    env,
    stdin: Readable.from([stdin]),
    stdout: collect('stdout'),
    stderr: Object.assign(
      collect('stderr'),
      columns === undefined ? {} : { isTTY: true, columns, rows: columns && 24 },
    ),
  });
  const code = await run(args, host as unknown as Host);
  return toOutcome(args, { code, ...written });
}

function toOutcome(args: string[], ended: Omit<Outcome, 'json'>): Outcome {
  const hasJson = args.includes('--json') && typeof ended.code === 'number';
  return { ...ended, json: hasJson ? JSON.parse(ended.stdout) : undefined };
}

async function readAll(folder: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(path.slice(folder.length + 1), await readFile(path));
  }
  return files;
}

function withoutAbsent(env: Host['env']): Host['env'] {
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
}
