import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { OpenMicError } from '@openmic/errors';
import { findOnPath, runProgram, withLock, type Workshop } from '@openmic/toolbox';
import { ensureCondaProgram, installCondaProgram } from './conda-program.ts';

const version = '8.19.21';
const oldestJava = 17;
const openJdk = { program: 'java', package: 'openjdk', version: '17.0.18', downloadBytes: 350e6 };

/** Elastic's own minimal build, which has no Java of its own and no module but transport and security. */
export async function installElasticsearch(
  workshop: Workshop,
): Promise<{ distribution: string; javaHome: string }> {
  const javaHome = await ensureJavaHome(workshop);
  const name = `elasticsearch-${version}`;
  const distribution = resolve(workshop.cacheDirectory, 'tools', name);
  await withLock(name, workshop, async () => {
    if (existsSync(distribution)) return;
    const maven = await ensureCondaProgram(
      { program: 'mvn', package: 'maven', version: '3.9.16', downloadBytes: 350e6 },
      workshop,
    );
    workshop.notify(`Installing Elasticsearch ${version} with Maven (about 110 MB to download).`);
    const scratch = resolve(workshop.cacheDirectory, 'downloads', name);
    await rm(scratch, { recursive: true, force: true });
    await mkdir(scratch, { recursive: true });
    const project = join(scratch, 'pom.xml');
    const names = '<groupId>openmic</groupId><artifactId>fetch</artifactId><version>1</version>';
    await writeFile(project, `<project><modelVersion>4.0.0</modelVersion>${names}</project>`);
    const artifact = `org.elasticsearch.distribution.integ-test-zip:elasticsearch:${version}:zip`;
    await runProgram(
      maven,
      [
        '--batch-mode',
        '--quiet',
        '--strict-checksums',
        '--file',
        project,
        'dependency:unpack',
        `-Dartifact=${artifact}`,
        `-DoutputDirectory=${scratch}`,
      ],
      {
        env: { JAVA_HOME: javaHome },
        signal: workshop.signal,
        hint: "Try again, or check Maven's proxy and mirror settings.",
      },
    );
    await mkdir(resolve(distribution, '..'), { recursive: true });
    await rename(join(scratch, name), distribution);
    await rm(scratch, { recursive: true });
  });
  return { distribution, javaHome };
}

async function ensureJavaHome(workshop: Workshop): Promise<string> {
  const homes = [process.env.ES_JAVA_HOME, process.env.JAVA_HOME];
  const candidates = [
    ...homes.flatMap((home) => (home ? [join(home, 'bin', 'java')] : [])),
    ...(await findOnPath('java')),
  ];
  for (const java of candidates) {
    const home = await homeIfFit(java, workshop);
    if (home) return home;
  }
  // Under root, Elasticsearch runs as `nobody`, who cannot reach a Java in root's cache.
  const home =
    process.getuid?.() !== 0 && (await homeIfFit(await installCondaProgram(openJdk, workshop), workshop));
  if (home) return home;
  throw new OpenMicError('java-missing', `Elasticsearch needs Java ${oldestJava} or later.`, {
    hint: 'Install it for the whole system, such as with `apt install default-jre-headless`.',
  });
}

async function homeIfFit(java: string, { signal }: Workshop): Promise<string | undefined> {
  const output = await runProgram(java, ['-XshowSettings:properties', '-version'], { signal }).catch(
    () => '',
  );
  signal?.throwIfAborted();
  const fits = Number(/java\.specification\.version = (\d+)/.exec(output)?.[1]) >= oldestJava;
  return fits ? /java\.home = (.+)/.exec(output)?.[1] : undefined;
}
