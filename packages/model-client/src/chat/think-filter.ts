const opening = '<think>';
const closing = '</think>';

/** Removes `<think>` blocks from streamed text. Once the JSON has begun, such tags are the reply's own words. */
export class ThinkFilter {
  sawReasoning = false;
  #state: 'before' | 'thinking' | 'answer' = 'before';
  #held = '';

  /** Returns the text that is now known to be no part of a block. */
  push(delta: string): string {
    let visible = '';
    this.#held += delta;
    while (this.#state !== 'answer') {
      const thinking = this.#state === 'thinking';
      const found = (thinking ? /<\/think>/ : /<think>|[{[]/).exec(this.#held);
      const passed = this.#take(found?.index ?? this.#undecidedFrom(thinking ? closing : opening));
      if (!thinking) visible += passed;
      else if (passed.trim()) this.sawReasoning = true;
      if (!found) return visible;
      if (found[0].startsWith('<')) this.#take(found[0].length);
      this.#state = found[0] === opening ? 'thinking' : found[0] === closing ? 'before' : 'answer';
    }
    return visible + this.#take(this.#held.length);
  }

  /** Where the held text ends in what may be the start of the tag. */
  #undecidedFrom(tag: string): number {
    const start = this.#held.lastIndexOf('<');
    return start >= 0 && tag.startsWith(this.#held.slice(start)) ? start : this.#held.length;
  }

  #take(length: number): string {
    const taken = this.#held.slice(0, length);
    this.#held = this.#held.slice(length);
    return taken;
  }
}
