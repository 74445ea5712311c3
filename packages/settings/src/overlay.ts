import { parseEnv } from 'node:util';
import { badInput } from '@openmic/errors';
import { endpointOf, openAiUrl } from './endpoints.ts';
import { readEnvText } from './env-file.ts';
import type { Settings } from './load-settings.ts';
import { chatRoles, validateVariables, type Variables } from './schema.ts';

const roleEndpoint = new RegExp(
  `^OPENMIC_(?:${chatRoles.join('|').toUpperCase()})_(?:BASE_URL|API_KEY|MODEL)$`,
);

/**
 * The settings with those of a `.env` file laid over them; only the chat endpoints are chosen anew. A file that moves
 * an address to another server leaves the old key and model behind, and its `OPENAI_BASE_URL` serves every role that
 * the file does not send elsewhere.
 */
export function withOverlay(settings: Settings, path: string): Settings {
  const text = readEnvText(path);
  if (text === undefined) throw badInput(`There is no settings file at ${path}.`);
  const entries = Object.entries(parseEnv(text)).map(([name, value]) => [name, value?.trim() || undefined]);
  const over: Record<string, unknown> = validateVariables(
    Object.fromEntries(entries),
    (name) => `${name} in ${path}`,
  );
  const base: Record<string, unknown> = { OPENAI_BASE_URL: openAiUrl, ...settings.variables };

  const leftBehind = (name: string): boolean => {
    if ('OPENAI_BASE_URL' in over && roleEndpoint.test(name)) return true;
    if (!/_(?:API_KEY|MODEL)$/.test(name)) return false;
    const address =
      name === 'OPENMIC_MODEL' ? 'OPENAI_BASE_URL' : name.replace(/(?:API_KEY|MODEL)$/, 'BASE_URL');
    return address in over && originOf(over[address]) !== originOf(base[address]);
  };
  const kept = Object.entries(settings.variables).filter(([name]) => !leftBehind(name));
  const variables = { ...Object.fromEntries(kept), ...over } as Variables;
  const chats = chatRoles.map((role) => [role, endpointOf(variables, role)] as const);
  return {
    ...settings,
    variables,
    endpoints: { ...settings.endpoints, ...Object.fromEntries(chats) },
    secrets: [...new Set([...settings.secrets, ...chats.flatMap(([, endpoint]) => endpoint?.apiKey ?? [])])],
  };
}

function originOf(address: unknown): string | undefined {
  return URL.parse(String(address))?.origin;
}
