import { execFile } from 'node:child_process';
import { cp, mkdir, readFile, stat, symlink } from 'node:fs/promises';
import { basename, dirname, join, posix, relative } from 'node:path';
import { promisify } from 'node:util';
import dockerignore from '@balena/dockerignore';
import { writeProgram } from '@openmic/toolbox/test-workshop';
import { DockerfileParser, type Instruction } from 'dockerfile-ast';
import { copyProgram } from './copy-program.ts';

/** A stage as a folder. Its paths and variables are as a container would see them. */
export interface Stage {
  root: string;
  env: Record<string, string>;
  workdir: string;
  user: string;
  entrypoint: string[];
  cmd: string[];
  /** The commands that would change the system, which are recorded and not run. */
  systemCommands: string[];
}

const systemPrograms = ['apt-get', 'groupadd', 'useradd', 'chown'];
const basePath = '/usr/local/bin';
/** What a build needs of this machine to reach the registry. */
const network = /proxy$|^NODE_EXTRA_CA_CERTS$|^SSL_CERT_/i;

/** Moves every absolute path in the text into the stage's folder. */
export function rooted({ root }: Stage, text: string): string {
  return text.replace(/(?<=^|[\s=:"'])\/(?!\/)/g, `${root}/`);
}

/** The stage's variables for a process on this machine, whose own programs stand for the base image's. */
export function envOf(stage: Stage): Record<string, string> {
  const entries = Object.entries(stage.env).map(([name, value]) => [name, rooted(stage, value)]);
  const env = Object.fromEntries(entries);
  return { ...env, PATH: `${env.PATH}:/usr/bin:/bin` };
}

/** Copies what `.dockerignore` lets through. */
export async function copyContext(project: string, context: string): Promise<void> {
  const rules = await readFile(join(project, '.dockerignore'), 'utf8');
  // The package's types describe an ES module, but it exports the function itself.
  const matcher = (dockerignore as unknown as typeof dockerignore.default)({ ignorecase: false }).add(rules);
  const exceptions = rules.match(/(?<=^!).*/gm) ?? [];
  const filter = (source: string): boolean => {
    const path = relative(project, source);
    return path === '' || !matcher.ignores(path) || exceptions.some((rule) => rule.startsWith(`${path}/`));
  };
  await cp(project, context, { recursive: true, verbatimSymlinks: true, filter });
}

/**
 * Runs the project's Dockerfile with no engine, each stage in a folder of its own. The base image is this machine's
 * Node.js. An instruction or flag that is not understood here is an error.
 */
export async function buildDockerfile(
  project: string,
  directory: string,
  buildArgs: Record<string, string>,
): Promise<Map<string, Stage>> {
  const context = join(directory, 'context');
  await copyContext(project, context);
  const standIns = join(directory, 'stand-ins');
  for (const name of systemPrograms) await writeProgram(join(standIns, name), `echo "system: ${name} $*"`);
  await writeProgram(join(standIns, 'npm'), `exec "${dirname(process.execPath)}/npm" "$@"`);

  const node = await copyProgram(process.execPath, join(directory, 'node'));

  const stages = new Map<string, Stage>();
  let args: Record<string, string> = {};
  let current: Stage | undefined;

  async function from([image = '', , name = '']: string[]): Promise<Stage> {
    const root = join(directory, name);
    const parent = stages.get(image);
    if (parent) await cp(parent.root, root, { recursive: true, verbatimSymlinks: true });
    else {
      for (const folder of [basePath, 'tmp']) await mkdir(join(root, folder), { recursive: true });
      await symlink(node, join(root, basePath, 'node'));
    }
    const env = { PATH: basePath, HOME: '/root' };
    const blank = { env, workdir: '/', user: '0:0', entrypoint: [], cmd: [], systemCommands: [] };
    const stage = { ...structuredClone(parent ?? blank), root };
    stages.set(name, stage);
    return stage;
  }

  async function copy(stage: Stage, words: string[], flag: string | undefined): Promise<void> {
    const origin = flag === undefined ? context : stages.get(flag.replace('--from=', ''))?.root;
    if (origin === undefined) throw new Error(`COPY ${flag} is not understood.`);
    const last = words.at(-1) ?? '';
    const destination = join(stage.root, posix.resolve(stage.workdir, last));
    for (const word of words.slice(0, -1)) {
      const source = join(origin, word);
      const intoFolder = last.endsWith('/') && (await stat(source)).isFile();
      const target = intoFolder ? join(destination, basename(source)) : destination;
      await cp(source, target, { recursive: true, verbatimSymlinks: true });
    }
  }

  async function run(stage: Stage, command: string): Promise<void> {
    const inherited = Object.entries(process.env).filter(([name]) => network.test(name));
    const env = { ...Object.fromEntries(inherited), ...args, ...envOf(stage) };
    await mkdir(env.HOME ?? '', { recursive: true });
    const { stdout } = await promisify(execFile)('/bin/sh', ['-c', rooted(stage, command)], {
      cwd: join(stage.root, stage.workdir),
      env: { ...env, PATH: `${standIns}:${env.PATH}` },
    }).catch((error: { stdout: string; stderr: string }) =>
      Promise.reject(new Error(`RUN ${command}\n${error.stdout}${error.stderr}`)),
    );
    stage.systemCommands.push(...(stdout.replaceAll(stage.root, '').match(/(?<=^system: ).*/gm) ?? []));
  }

  async function apply(instruction: Instruction): Promise<void> {
    const keyword = instruction.getKeyword();
    const text = instruction.getArgumentsContent()?.replaceAll('\\\n', '') ?? '';
    const known = { ...args, ...current?.env };
    const words = text.replace(/\$\{?(\w+)\}?/g, (_, name: string) => known[name] ?? '').split(/\s+/);
    const pairs = Object.fromEntries(words.map((word) => word.split(/=(.*)/)));
    const [flag] = /(?<=^\w+ )--\S+/.exec(instruction.getTextContent()) ?? [];
    if (flag !== undefined && keyword !== 'COPY') throw new Error(`${keyword} ${flag} is not understood.`);

    if (keyword === 'FROM') [current, args] = [await from(words), {}];
    else if (keyword === 'ARG') for (const name in pairs) args[name] = buildArgs[name] ?? pairs[name];
    else if (!current) throw new Error(`${keyword} comes before FROM.`);
    else if (keyword === 'ENV') Object.assign(current.env, pairs);
    else if (keyword === 'COPY') await copy(current, words, flag);
    else if (keyword === 'RUN') await run(current, text);
    else if (keyword === 'USER') current.user = text;
    else if (keyword === 'ENTRYPOINT') current.entrypoint = JSON.parse(text);
    else if (keyword === 'CMD') current.cmd = JSON.parse(text);
    else if (keyword === 'WORKDIR') {
      current.workdir = posix.resolve(current.workdir, text);
      await mkdir(join(current.root, current.workdir), { recursive: true });
    } else if (keyword !== 'LABEL') throw new Error(`${keyword} is not understood.`);
  }

  const dockerfile = DockerfileParser.parse(await readFile(join(project, 'Dockerfile'), 'utf8'));
  for (const instruction of dockerfile.getInstructions()) await apply(instruction);
  return stages;
}
