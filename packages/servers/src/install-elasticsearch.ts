import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { OpenMicError } from '@openmic/errors';
import { findOnPath, runProgram, withLock, type Workshop } from '@openmic/toolbox';

const version = '8.19.21';
const oldestJava = 17;
const hint = `Install Java ${oldestJava} or later and Maven, such as with \`sudo apt install default-jdk maven\` or \`brew install maven\`.`;

/** Elastic's own minimal build, which has no Java of its own and no module but transport and security. */
export async function installElasticsearch(
  workshop: Workshop,
): Promise<{ distribution: string; javaHome: string }> {
  const javaHome = await findJavaHome(workshop);
  const name = `elasticsearch-${version}`;
  const distribution = resolve(workshop.cacheDirectory, 'tools', name);
  await withLock(name, workshop, async () => {
    if (existsSync(distribution)) return;
    const [maven] = await findOnPath('mvn');
    if (maven === undefined)
      throw new OpenMicError('maven-missing', 'Elasticsearch is fetched with Maven, which is not on PATH.', {
        hint,
      });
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
      { signal: workshop.signal, hint: "Try again, or check Maven's proxy and mirror settings." },
    );
    await mkdir(resolve(distribution, '..'), { recursive: true });
    await rename(join(scratch, name), distribution);
    await rm(scratch, { recursive: true });
  });
  return { distribution, javaHome };
}

async function findJavaHome({ signal }: Workshop): Promise<string> {
  const homes = [process.env.ES_JAVA_HOME, process.env.JAVA_HOME];
  const candidates = [
    ...homes.flatMap((home) => (home ? [join(home, 'bin', 'java')] : [])),
    ...(await findOnPath('java')),
  ];
  for (const java of candidates) {
    const output = await runProgram(java, ['-XshowSettings:properties', '-version'], { signal }).catch(
      () => '',
    );
    signal?.throwIfAborted();
    const home = /java\.home = (.+)/.exec(output)?.[1];
    if (home && Number(/java\.specification\.version = (\d+)/.exec(output)?.[1]) >= oldestJava) return home;
  }
  throw new OpenMicError('java-missing', `Elasticsearch needs Java ${oldestJava} or later.`, { hint });
}
