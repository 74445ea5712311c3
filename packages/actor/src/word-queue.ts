/** One reply's place in the queue. Disposing gives way to the next. */
export interface Speaker extends Disposable {
  say(words: string): void;
}

/** Shows the words of replies that arrive side by side one reply at a time, in the order of their first words. */
export function createWordQueue(show: (words: string) => void): () => Speaker {
  const queue: { unsaid: string; ended: boolean }[] = [];

  function flush(): void {
    for (let first; (first = queue[0]); queue.shift()) {
      if (first.unsaid !== '') show(first.unsaid);
      first.unsaid = '';
      if (!first.ended) return;
    }
  }

  return () => {
    const reply = { unsaid: '', ended: false };
    return {
      say(words) {
        if (!queue.includes(reply)) queue.push(reply);
        reply.unsaid += words;
        flush();
      },
      [Symbol.dispose]() {
        reply.ended = true;
        flush();
      },
    };
  };
}
