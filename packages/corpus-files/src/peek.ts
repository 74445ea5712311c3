export interface Peeked<T> extends AsyncDisposable {
  head: T[];
  /** Every item, the head included. */
  all: AsyncIterable<T>;
}

/** Reads ahead until the items weigh `amount` or run out. */
export async function peek<T>(
  items: AsyncIterable<T>,
  amount: number,
  weigh: (item: T) => number = () => 1,
): Promise<Peeked<T>> {
  const iterator = items[Symbol.asyncIterator]();
  const head: T[] = [];
  for (let weight = 0; weight < amount;) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    weight += weigh(next.value);
  }
  async function* all(): AsyncIterable<T> {
    yield* head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  async function close(): Promise<void> {
    await iterator.return?.();
  }
  return { head, all: all(), [Symbol.asyncDispose]: close };
}
