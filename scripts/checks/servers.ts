import { installElasticsearch } from '@openmic/servers/elasticsearch';
import { installNats } from '@openmic/servers/install-nats';
import { installRedis } from '@openmic/servers/redis';
import { installS3 } from '@openmic/servers/s3';
import { workshop } from './workshop.ts';

/** Installs what the server tests start, so that no test spends its time on that. */
export async function installServers(): Promise<void> {
  for (const install of [installNats, installRedis, installElasticsearch, installS3]) await install(workshop);
}
