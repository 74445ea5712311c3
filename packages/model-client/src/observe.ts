import { type Attributes, inModelCall, type ModelCallNotes, type ModelRequest } from '@openmic/telemetry';
import { addressOf, type Endpoint, providerOf } from './endpoint.ts';

/** One request to the endpoint, as a span and a timing. */
export function observed<T>(
  endpoint: Endpoint,
  { operation, attributes }: Pick<ModelRequest, 'operation' | 'attributes'>,
  request: (notes: ModelCallNotes) => Promise<T>,
): Promise<T> {
  const { model } = endpoint;
  if (endpoint.fetch) return inModelCall({ operation, provider: 'local', model, attributes }, request);
  const { hostname, port, protocol } = addressOf(endpoint);
  const server: Attributes = {
    'server.address': hostname,
    'server.port': Number(port) || (protocol === 'https:' ? 443 : 80),
  };
  const known = providerOf(endpoint);
  const provider = known === 'other' ? 'openai_compatible' : known;
  return inModelCall({ operation, provider, model, attributes: { ...server, ...attributes } }, request);
}
