import type { Service } from '@openmic/nats/access';
import { chatRoles, type EndpointSetting, type Settings } from '@openmic/settings';
import type { Env } from './service-process.ts';

type Name = Service | 'model';

const anySetting = /^(?:OPENAI|OPENMIC|NATS|REDIS|ELASTICSEARCH|AWS|HF|OTEL)_/;

/** The user's settings that go to these services alone. The first pattern that fits decides. */
const holders: [RegExp, Name[]][] = [
  [/^OPENMIC_LOCAL_(?:MODEL|EMBEDDING_MODEL|VOICE_MODEL)$|^HF_/, ['model', 'rag', 'render']],
  [/^OPENMIC_API_/, ['manager']],
  // One name, or one port, cannot serve them all.
  [/^OTEL_(?:SERVICE_NAME|EXPORTER_PROMETHEUS_(?:HOST|PORT))$/, []],
  // The cluster has servers of its own, and gives each role its endpoint under the role's name.
  [
    /^(?:OPENAI|NATS|REDIS|ELASTICSEARCH|AWS)_|^OPENMIC_(?:\w+_)?(?:URL|API_KEY|MODEL|LISTEN|SERVER|REPLICAS)$/,
    [],
  ],
];

/** What the service gets of the user's settings: no key of another's, and none that this process only inherited. */
export function userEnvOf(name: Name, env: Env, endpoints: Settings['endpoints']): Env {
  const inherited = Object.keys(process.env).filter((variable) => anySetting.test(variable));
  const given = Object.entries(env).filter(
    ([variable]) => holders.find(([pattern]) => pattern.test(variable))?.[1].includes(name) ?? true,
  );
  const role = chatRoles.find((candidate) => candidate === name);
  return {
    ...Object.fromEntries(inherited.map((variable) => [variable, undefined])),
    ...Object.fromEntries(given),
    // A token that is set beside a server's address belongs to that server.
    ...(env.OPENMIC_SERVER && { OPENMIC_API_TOKEN: undefined }),
    ...(role && endpointEnv(role, endpoints[role])),
    ...(name === 'rag' && endpointEnv('embedding', endpoints.embedding)),
    ...(name === 'render' && endpointEnv('speech', endpoints.speech)),
    // It only has to know that the voices are not the local ones.
    ...(name === 'manager' && { OPENMIC_SPEECH_BASE_URL: endpoints.speech?.baseUrl }),
  };
}

function endpointEnv(role: string, endpoint: EndpointSetting | undefined): Env {
  const prefix = `OPENMIC_${role.toUpperCase()}`;
  return {
    [`${prefix}_BASE_URL`]: endpoint?.baseUrl,
    [`${prefix}_API_KEY`]: endpoint?.apiKey,
    [`${prefix}_MODEL`]: endpoint?.model,
  };
}
