import { cp, mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { installElasticsearch } from '@openmic/servers/elasticsearch';
import { installGenuineRedis } from '@openmic/servers/genuine-redis';
import { installNats } from '@openmic/servers/install-nats';
import { installS3 } from '@openmic/servers/s3';
import { sharedWorkshop as workshop } from '@openmic/servers/test-server';
import { ensureFfmpeg } from '@openmic/toolbox';
import type { Labels } from './manifests.ts';

/** A local build that stands in for an image. */
export interface LocalImage {
  workingDir: string;
  /** Put first on `PATH`. */
  programFolders?: string[];
  /** What `openmic` is. */
  entrypoint?: string[];
  env?: (root: string) => Labels;
  /** The image's own files that the chart names, which `fill` puts under the pod's root. */
  paths?: string[];
  fill?: (root: string) => Promise<void>;
  refusesRoot?: boolean;
}

export async function localImage(image: string): Promise<LocalImage> {
  const name = /([\w-]+):[^:]+$/.exec(image)?.[1];
  switch (name) {
    case 'nats':
      return { workingDir: '/', programFolders: [dirname(await installNats(workshop))] };
    case 'seaweedfs':
      return { workingDir: '/data', programFolders: [dirname(await installS3(workshop))] };
    case 'redis':
      return redis();
    case 'elasticsearch':
      return elasticsearch();
    case 'openmic-render':
      return { ...openmic, programFolders: [dirname(await ensureFfmpeg(workshop))] };
    case 'openmic-agent':
    case 'openmic-rag':
    case 'openmic-model':
      return openmic;
    default:
      throw new Error(`No local build stands in for ${image}.`);
  }
}

const openmic: LocalImage = {
  workingDir: '/tmp',
  entrypoint: [process.execPath, '--no-warnings', join(import.meta.dirname, '../../apps/cli/src/main.ts')],
  env: (root) => ({ OPENMIC_CACHE: `${root}/cache` }),
};

async function redis(): Promise<LocalImage> {
  const { program, module } = await installGenuineRedis(workshop);
  const path = '/usr/local/lib/redis/modules/rejson.so';
  return {
    workingDir: '/data',
    programFolders: [dirname(program)],
    paths: [path],
    fill: (root) => cp(module, root + path),
  };
}

async function elasticsearch(): Promise<LocalImage> {
  const { distribution, javaHome } = await installElasticsearch(workshop);
  const home = '/usr/share/elasticsearch';
  return {
    workingDir: home,
    env: () => ({ ES_JAVA_HOME: javaHome, CLI_JAVA_OPTS: '-XX:TieredStopAtLevel=1' }),
    paths: [home],
    refusesRoot: true,
    async fill(root) {
      await cp(distribution, root + home, { recursive: true });
      await mkdir(join(root, home, 'plugins'), { recursive: true });
    },
  };
}
