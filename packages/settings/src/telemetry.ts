import { unescape } from 'node:querystring';
import type { ChatRole, Variables } from './schema.ts';

/** For a million tokens. */
export type Prices = Record<'input' | 'cached' | 'output', number>;

/** A role's own prices win over the shared ones. Cached input costs what other input does, unless it has a price. */
export function pricesOf(variables: Variables, role: ChatRole): Prices {
  const own = `OPENMIC_${role.toUpperCase() as Uppercase<ChatRole>}` as const;
  const input = variables[`${own}_INPUT_PRICE`] ?? variables.OPENMIC_INPUT_PRICE ?? 0;
  // The shared price of cached input belongs to the shared model, not to one that is priced apart.
  const sharedCached =
    variables[`${own}_INPUT_PRICE`] === undefined ? variables.OPENMIC_CACHED_PRICE : undefined;
  return {
    input,
    cached: variables[`${own}_CACHED_PRICE`] ?? sharedCached ?? input,
    output: variables[`${own}_OUTPUT_PRICE`] ?? variables.OPENMIC_OUTPUT_PRICE ?? 0,
  };
}

/** The values of the collector's headers: as written, decoded, and without a scheme such as `Bearer`. */
export function headerSecrets(telemetry: Record<string, string>): string[] {
  return Object.entries(telemetry)
    .flatMap(([name, list]) => (name.endsWith('_HEADERS') ? list.split(',') : []))
    .map((header) => header.slice(header.indexOf('=') + 1).trim())
    .flatMap((value) => [value, unescape(value), unescape(value).replace(/^\w+ +/, '')]);
}
