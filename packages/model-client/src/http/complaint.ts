import { redact } from '@openmic/errors';

export interface Complaint {
  /** The server's message and codes, for matching. Never shown. */
  clues: string;
  /** The server's message, short and safe to show. */
  summary: string;
}

const longestClues = 2000;
const longestSummary = 200;
const usefulFields = new Set(['error', 'errors', 'detail', 'message', 'msg', 'code', 'type', 'param', 'loc']);

/** Reads an error body of any provider, without the key or any echo of the texts that were sent. */
export function readComplaint(body: string, privateTexts: readonly string[], apiKey?: string): Complaint {
  const sent = privateTexts.join('\n');
  const fields = fieldsOf(body);
  const clean = (values: string[]): string => {
    const text = redact(values.join(' '), [apiKey?.trim()])
      .slice(0, longestClues)
      .replaceAll(/\\u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
    return hideEchoes(text, sent, 4, /\P{ASCII}/u);
  };
  const prose = fields.filter(([name]) => !['code', 'type', 'param'].includes(name));
  const message = clean((prose.length > 0 ? prose : fields).map(([, value]) => value));
  const summary = hideEchoes(message, sent, 12, /./).replaceAll(/[\s\p{Cc}]+/gu, ' ');
  return { clues: clean(fields.map(([, value]) => value)), summary: summary.trim().slice(0, longestSummary) };
}

function fieldsOf(body: string): [name: string, value: string][] {
  const collect = (name: string, value: unknown): [string, string][] => {
    if (typeof value === 'string') return [[name, value]];
    if (Array.isArray(value)) return value.flatMap((item) => collect(name, item));
    if (typeof value !== 'object' || value === null) return [];
    return Object.entries(value).flatMap(([key, item]) => (usefulFields.has(key) ? collect(key, item) : []));
  };
  try {
    return collect('message', JSON.parse(body));
  } catch {
    return body.trimStart().startsWith('<') ? [] : [['message', body]];
  }
}

/** Replaces each run of `width` characters that matches `kind` and also occurs in `sent`. */
function hideEchoes(text: string, sent: string, width: number, kind: RegExp): string {
  const shown = text.split('');
  for (let start = 0; start + width <= text.length; start++) {
    const run = text.slice(start, start + width);
    if (kind.test(run) && sent.includes(run)) shown.fill('…', start, start + width);
  }
  return shown.join('').replaceAll(/…+/g, '…');
}
