import { setTimeout as sleep } from 'node:timers/promises';

const firstTokenMs = 500;
const tokensPerSecond = 50;

/** In twentieths of a token: an ASCII character is a quarter of one, and any other 0.8. */
const weights = { token: 20, ascii: 5, other: 16 };

export function tokensOf(text: string): string[] {
  const tokens: string[] = [];
  let weight = 0;
  for (const character of text) {
    weight += character <= '\u007f' ? weights.ascii : weights.other;
    const index = Math.ceil(weight / weights.token) - 1;
    tokens[index] = (tokens[index] ?? '') + character;
  }
  return tokens;
}

/** When the token at this index is due, from the request's arrival. */
function dueMs(index: number): number {
  return firstTokenMs + (index * 1000) / tokensPerSecond;
}

export function scriptedSeconds(text: string): number {
  return dueMs(tokensOf(text).length - 1) / 1000;
}

/** The text a token at a time. A token that is late does not delay the next. */
export async function* paced(text: string, arrivedAt: number, signal: AbortSignal): AsyncGenerator<string> {
  for (const [index, token] of tokensOf(text).entries()) {
    const waitMs = arrivedAt + dueMs(index) - performance.now();
    if (waitMs > 0) await sleep(Math.ceil(waitMs));
    signal.throwIfAborted();
    yield token;
  }
}
