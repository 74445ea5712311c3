import { OpenMicError } from '@openmic/errors';
import { addressOf, providerOf } from '../endpoint.ts';
import type { Server } from '../endpoint.ts';
import { readComplaint } from './complaint.ts';

const moderation =
  /content exists risk|data_?inspection_?failed|content[_ ]?(filter|policy|management policy|moderation)|inappropriate content|invalid_prompt|considered high risk|敏感|不安全/i;
const unpaid =
  /arrearage|insufficient[_ ](balance|credits?|funds)|balance is (insufficient|too low)|billing_(hard_limit|not_active)|FreeTierOnly|余额不足|欠费/i;
const overflow =
  /context_length_exceeded|exceeds? the (available )?context (window|size|length)|maximum context length|range of input length should be|exceed_context_size|prompt is too long|longer than the maximum model length/i;
const badKey = /invalid[_ -]?api[_ -]?key|incorrect api key|api key (is )?(not valid|invalid)/i;
const noSuchModel =
  /model_?not_?found|model not exist|(unknown|invalid|no such) model|supported (api )?model names|\bmodel\b[^\n]{0,120}(not found|does not exist)|模型不存在/i;
const neverConnected =
  /^(ECONNREFUSED|ENOTFOUND|EAI_\w+|EHOST\w+|ENET\w+|EADDRNOTAVAIL|UND_ERR_CONNECT_TIMEOUT|ERR_(SSL|TLS)_\w+)$|CERT|UNABLE_TO_VERIFY/;

/** The server would not take the request as it was put. Another wording may pass. */
export class RejectedRequest extends OpenMicError {
  readonly #clues: string;

  constructor(message: string, clues: string) {
    super('request-rejected', message, { hint: 'Check that the endpoint and model suit this job.' });
    this.#clues = clues;
  }

  mentions(pattern: RegExp): boolean {
    return pattern.test(this.#clues);
  }
}

/** Names the cause of an error response. `status` is undefined for an error that came inside a 200. */
export function statusFault(
  { server, privateTexts }: { server: Server; privateTexts: readonly string[] },
  status: number | undefined,
  body: string,
  headers?: Headers,
): OpenMicError {
  const { host } = addressOf(server);
  const { clues, summary } = readComplaint(body, privateTexts, server.apiKey);
  const said = `(${[status && `HTTP ${status}`, summary].filter(Boolean).join(': ') || 'no reason given'})`;
  // DashScope words its per-minute limit as OpenAI words an empty account.
  const outOfQuota = /insufficient_quota/.test(clues) && providerOf(server) !== 'dashscope';

  if (status === 402 || outOfQuota || unpaid.test(clues)) {
    return new OpenMicError('no-balance', `The account at ${host} has no balance left ${said}.`, {
      hint: 'Top up the account, or choose another provider with `openmic setup`.',
    });
  }
  if (moderation.test(clues)) return refused(server, said);
  if (status === 401 || badKey.test(clues) || (status === 403 && !noSuchModel.test(clues))) {
    // Providers quote part of a wrong key, so their words are left out.
    const cause = server.apiKey ? 'did not accept the API key' : 'needs an API key, and none is set';
    const reason = status === 403 ? ' (HTTP 403: the key may lack access to this model or region)' : '';
    return new OpenMicError('wrong-key', `${host} ${cause}${reason}.`, {
      hint: 'Check the key for this endpoint, or run `openmic setup`.',
    });
  }
  if (status === 413 || overflow.test(clues)) {
    return new OpenMicError('context-overflow', `The prompt does not fit the model's context ${said}.`, {
      hint: 'Give the model a larger context, choose another model, or ask for a shorter show.',
    });
  }
  if (server.model !== undefined && noSuchModel.test(clues) && !/response_format|json_schema/.test(clues)) {
    return new OpenMicError('unknown-model', `${host} has no model named "${server.model}" ${said}.`, {
      hint: 'Set a model that the endpoint offers; `openmic setup` helps to choose one.',
    });
  }
  if (status === 404 || status === 405) return notAnApi(server, said);
  // Some servers answer 500 or 501 to a response format that they lack.
  const lacksFormat = status !== 429 && /response_format|json_schema|grammar/i.test(clues);
  if (status === 400 || status === 422 || lacksFormat) {
    return new RejectedRequest(`${host} rejected the request ${said}.`, clues);
  }
  const retry = { retryable: true, retryAfterMs: retryAfterMs(headers) };
  if (status === 429) {
    const hint = 'Wait a minute and try again, or raise the limit with the provider.';
    return new OpenMicError('rate-limited', `${host} is limiting requests ${said}.`, { hint, ...retry });
  }
  const temporary = status === undefined || status === 408 || status === 409 || status >= 500;
  const options = temporary ? { hint: 'Try again later.', ...retry } : { hint: 'Check the endpoint.' };
  return new OpenMicError('provider-error', `${host} failed ${said}.`, options);
}

export function refused(server: Server, said: string): OpenMicError {
  const message = `The content filter at ${addressOf(server).host} refused the prompt or its reply ${said}.`;
  return new OpenMicError('prompt-refused', message, { hint: 'Reword the topic, or use another provider.' });
}

export function notAnApi(server: Server, said: string): OpenMicError {
  const { origin, pathname } = addressOf(server);
  const message = `${origin}${pathname} does not answer as an OpenAI-compatible API ${said}.`;
  return new OpenMicError('wrong-address', message, { hint: 'Check the base URL; most end in /v1.' });
}

export function unreachable(server: Server, cause: string): OpenMicError {
  return new OpenMicError('endpoint-unreachable', `Cannot reach ${addressOf(server).host}: ${cause}.`, {
    hint: 'Check the base URL and the network, and that the server is running.',
  });
}

/** Only the error's code is reported, because its text can quote the request. */
export function networkFault(server: Server, error: unknown): OpenMicError {
  let code = error instanceof SyntaxError ? 'malformed response' : 'no reason given';
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if (cause.message === 'bad port') return unreachable(server, 'HTTP clients do not use that port');
    if (cause.message.includes('includes credentials')) {
      return unreachable(server, 'a base URL cannot hold a user name or password');
    }
    if (!('code' in cause) || typeof cause.code !== 'string') continue;
    code = cause.code;
    const connecting = cause instanceof AggregateError || ('syscall' in cause && cause.syscall === 'connect');
    if (connecting || neverConnected.test(code)) return unreachable(server, describeCode(code));
  }
  const message = `The connection to ${addressOf(server).host} broke (${code}).`;
  return new OpenMicError('connection-lost', message, { hint: 'Try again later.', retryable: true });
}

function describeCode(code: string): string {
  if (code === 'ECONNREFUSED') return 'the connection was refused';
  if (/ENOTFOUND|EAI_/.test(code)) return 'its name was not found';
  return /TIMEOUT|TIMEDOUT/.test(code) ? 'connecting timed out' : code;
}

function retryAfterMs(headers: Headers | undefined): number | undefined {
  const exact = Number.parseFloat(headers?.get('retry-after-ms') ?? '');
  if (exact >= 0) return exact;
  const value = headers?.get('retry-after');
  if (!value) return undefined;
  const wait = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
