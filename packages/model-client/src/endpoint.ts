import { badInput } from '@openmic/errors';

export interface Endpoint {
  baseUrl: string;
  model: string;
  apiKey?: string | undefined;
  /** Stands in for the network: the in-process local model. */
  fetch?: typeof fetch;
}

export type Server = Omit<Endpoint, 'model'> & { model?: string };

export type Provider = 'openai' | 'deepseek' | 'dashscope' | 'ollama' | 'ollama-cloud' | 'other';

export function addressOf(server: Server): URL {
  const url = URL.parse(server.baseUrl);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw badInput(
    'The base URL of the model endpoint is not an http or https address.',
    'Write it in full, such as http://127.0.0.1:11434/v1.',
  );
}

export function providerOf(server: Server): Provider {
  const { hostname, port } = addressOf(server);
  const within = (domain: string): boolean => `.${hostname}`.endsWith(`.${domain}`);
  if (within('openai.com') || within('openai.azure.com')) return 'openai';
  if (within('deepseek.com')) return 'deepseek';
  if (within('aliyuncs.com') && /dashscope|\.maas\./.test(hostname)) return 'dashscope';
  if (within('ollama.com')) return 'ollama-cloud';
  return port === '11434' ? 'ollama' : 'other';
}

/** Gives every client of one endpoint in this process the same record, so that a lesson is learnt once. */
export function sharedByEndpoint<T>(create: (server: Server) => T): (server: Server) => T {
  const network = {};
  const byTransport = new WeakMap<object, Map<string, T>>();
  return (server) => {
    const records = byTransport.get(server.fetch ?? network) ?? new Map<string, T>();
    byTransport.set(server.fetch ?? network, records);
    const key = JSON.stringify([server.baseUrl, server.model]);
    const record = records.get(key) ?? create(server);
    records.set(key, record);
    return record;
  };
}
