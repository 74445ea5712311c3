import { freePorts } from '@openmic/servers/free-ports';
import { expect, test } from 'vitest';
import { startCreator } from './creator.ts';

const [port] = await freePorts(1);
const NATS_URL = `nats://writer:a-secret-password@127.0.0.1:${port}`;
const manager = { NATS_URL, REDIS_URL: `redis://127.0.0.1:${port}`, OPENMIC_ARTIFACTS_URL: 's3://shows' };

test.each([
  ['manager', {}, 'NATS_URL is not set. REDIS_URL is not set. OPENMIC_ARTIFACTS_URL is not set.'],
  ['manager', { ...manager, REDIS_URL: 'localhost:1' }, 'REDIS_URL must be a URL'],
  ['manager', { ...manager, OPENMIC_LISTEN: '0.0.0.0:0' }, 'OPENMIC_API_TOKEN is needed'],
  ['model', { OPENMIC_LISTEN: '0.0.0.0:0' }, 'OPENMIC_LOCAL_API_KEY is needed'],
  ['rag', { NATS_URL }, 'ELASTICSEARCH_URL is not set'],
  ['qa', { NATS_URL, NATS_CA_FILE: 'absent.pem' }, 'Cannot read NATS_CA_FILE'],
  ['qa', { NATS_URL, OPENMIC_CONCURRENCY: '0' }, 'OPENMIC_CONCURRENCY must be'],
  [
    'coach',
    {
      NATS_URL,
      OPENAI_BASE_URL: undefined,
      OPENAI_API_KEY: undefined,
      OPENMIC_MODEL: undefined,
      OPENMIC_EMBEDDING_MODEL: undefined,
      OPENMIC_SPEECH_MODEL: undefined,
    },
    'openmic serve model',
  ],
  ['usher', {}, 'There is no service'],
])('serve %s exits with 2 on a bad setting (%#)', async (service, env, message) => {
  await using creator = await startCreator();
  const { code, stderr } = await creator.run(['serve', service], { env });
  expect(stderr).toContain(message);
  expect(code).toBe(2);
});
