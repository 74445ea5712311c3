import { createLogUpdate } from 'log-update';
import { formatBytes, type Workshop } from '@openmic/toolbox';
import type { Host } from '../context.ts';
import { printable } from './format.ts';
import { onServer } from './on-server.ts';

type Step = Parameters<Workshop['progress']>[0];

/** Without a terminal, progress is a new line at most this often. */
const plainIntervalMs = 15_000;

/** Messages and progress. On a terminal the status line is redrawn in place; in a log, lines only ever follow. */
export class Terminal {
  readonly #stream: NodeJS.WriteStream;
  readonly #live: ReturnType<typeof createLogUpdate> | undefined;
  /** `--server`, which suggested commands must repeat. */
  server: string | undefined;
  #words = '';
  #status = '';
  #step = '';
  #lastPlainAt = Date.now();

  constructor({ stderr: stream, env }: Pick<Host, 'stderr' | 'env'>) {
    this.#stream = stream;
    this.#live =
      stream.isTTY && env.TERM !== 'dumb'
        ? createLogUpdate(withSize(stream), { showCursor: true })
        : undefined;
  }

  /** A message that stays. */
  say(message: string): void {
    if (this.#words !== '') this.write('\n');
    this.#keep(printable(onServer(message, this.server)));
  }

  /** Script text as it arrives. A line stays once it is whole. */
  write(words: string): void {
    const lines = (this.#words + printable(words)).split('\n');
    this.#words = lines.pop() ?? '';
    for (const line of lines) this.#keep(`    ${line}`);
    this.#draw();
  }

  /** What is going on right now; empty when nothing is. */
  status(status: string): void {
    this.#status = printable(status);
    this.#progress(this.#step || this.#status);
  }

  step({ label, done, total, unit }: Step): void {
    const amount = unit === 'bytes' ? `${formatBytes(done)} of ${formatBytes(total)}` : `${done} of ${total}`;
    const step = done < total ? printable(`${label}: ${Math.floor((100 * done) / total)}% (${amount})`) : '';
    if (step === this.#step) return;
    this.#step = step;
    this.#progress(step);
  }

  close(): void {
    this.#live?.clear();
  }

  #progress(line: string): void {
    if (this.#live) this.#draw();
    else if (line !== '' && Date.now() - this.#lastPlainAt >= plainIntervalMs) this.#keep(`  ${line}`);
  }

  #keep(line: string): void {
    this.#live?.clear();
    this.#stream.write(`${line}\n`);
    this.#lastPlainAt = Date.now();
    this.#draw();
  }

  #draw(): void {
    const lines = [this.#words && `    ${this.#words}`, this.#step, this.#status].filter(Boolean);
    if (lines.length > 0) this.#live?.(lines.join('\n'));
    else this.#live?.clear();
  }
}

/** A pseudo-terminal that was never given a size reports none, and nothing would fit on it. */
function withSize(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  const sized = {
    isTTY: true,
    write: (text: string) => stream.write(text),
    get columns() {
      return stream.columns || 80;
    },
    get rows() {
      return stream.rows || 24;
    },
  };
  return sized as NodeJS.WriteStream;
}
