import { badInput, type OpenMicError } from '@openmic/errors';
import { longestValue, tooLong } from '../limits.ts';

export interface JsonValue {
  /** Such as `[4]`, `data[4]` or `line 3`. */
  at: string;
  /** The name of the field that holds it, or holds its list. */
  key: string;
  /** It is one of a list's items, or one line of many. */
  listed: boolean;
  value: unknown;
}

interface Container {
  members: unknown[] | Record<string, unknown>;
  at: string;
  key: string;
  /** In an object, the name of the member being read. */
  name: string;
  count: number;
  start: number;
  line: number;
  /** Its members go out one by one instead of being kept. */
  open: boolean;
}

type Expecting = 'value' | 'name' | 'colon' | 'comma';

/** A list or object that runs past this many characters is handed over member by member. */
const largestWhole = 1_000_000;
const deepest = 100;
const bareWord = /[^\s,:[\]{}"]+/y;
const literals = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['NaN', null],
  ['Infinity', null],
  ['-Infinity', null],
]);

/**
 * Parses JSON and JSON Lines as they arrive, in bounded memory. It lets pass what people and Python leave in such files:
 * a last comma, line comments, a code fence and `NaN`.
 */
class JsonSplitter {
  readonly #name: string;
  readonly #stack: Container[] = [];
  #ready: JsonValue[] = [];
  #expecting: Expecting = 'value';
  #rest = '';
  #offset = 0;
  #line = 1;
  #roots = 0;
  /** The first value waits, because only a second shows that the file has one a line. */
  #first: { value: unknown; line: number } | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  push(piece: string, last = false): JsonValue[] {
    const text = this.#rest + piece + (last ? '\n' : '');
    let at = 0;
    for (let end; at < text.length && (end = this.#token(text, at)) >= 0;) at = end;
    this.#rest = text.slice(at);
    this.#offset += at;
    if (this.#rest.length > longestValue) throw tooLong(this.#name, `line ${this.#line}`);
    if (last) {
      const unclosed = this.#stack.at(-1);
      if (this.#rest !== '') throw this.#broken('a string is not closed', this.#offset);
      if (unclosed) throw this.#broken('the file ends before this value does', unclosed.start, unclosed.line);
      if (this.#first) this.#ready.push({ at: '', key: '', listed: false, value: this.#first.value });
    }
    const ready = this.#ready;
    this.#ready = [];
    return ready;
  }

  /** Returns where the token ends, or -1 when the rest of it has not arrived. */
  #token(text: string, at: number): number {
    const character = text[at] ?? '';
    const top = this.#stack.at(-1);
    const position = this.#offset + at;
    if (character === '\n') this.#line++;
    if (
      character === ' ' ||
      character === '\n' ||
      character === '\t' ||
      character === '\uFEFF' ||
      character === '\x1a'
    )
      return at + 1;
    if (character === '/' || character === '`') {
      const end = text.indexOf('\n', at);
      if (end < 0 || text[at + 1] === character) return end;
    }
    if (character === '"' && (this.#expecting === 'value' || this.#expecting === 'name'))
      return this.#string(text, at);
    if (character === ':' && this.#expecting === 'colon') this.#expecting = 'value';
    else if (character === ',' && (this.#expecting === 'comma' || (!top && this.#roots > 0))) {
      this.#expecting = !top || Array.isArray(top.members) ? 'value' : 'name';
    } else if (
      top &&
      character === (Array.isArray(top.members) ? ']' : '}') &&
      (this.#expecting === 'comma' || this.#expecting === (character === ']' ? 'value' : 'name'))
    ) {
      this.#stack.pop();
      this.#add(top.members, position, top);
    } else if (this.#expecting !== 'value') throw this.#unexpected(character, position);
    else if (character === '[' || character === '{') this.#open(character, position);
    else {
      bareWord.lastIndex = at;
      const word = bareWord.exec(text)?.[0] ?? character;
      if (at + word.length === text.length) return -1;
      if (!literals.has(word) && !/^-?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i.test(word))
        throw this.#unexpected(word, position);
      this.#add(literals.has(word) ? literals.get(word) : Number(word), position);
      return at + word.length;
    }
    return at + 1;
  }

  #string(text: string, at: number): number {
    let end = at;
    for (let slashes = 1; slashes % 2 === 1;) {
      end = text.indexOf('"', end + 1);
      if (end < 0) return -1;
      for (slashes = 0; text[end - 1 - slashes] === '\\';) slashes++;
    }
    let value: string;
    try {
      value = JSON.parse(text.slice(at, end + 1));
    } catch {
      throw this.#broken(
        'a string is not closed, or holds a raw line break or a bad escape',
        this.#offset + at,
      );
    }
    const top = this.#stack.at(-1);
    if (top && this.#expecting === 'name') [top.name, this.#expecting] = [value, 'colon'];
    else this.#add(value, this.#offset + end);
    return end + 1;
  }

  #open(bracket: string, start: number): void {
    if (this.#stack.length === deepest) throw this.#broken(`it is nested more than ${deepest} deep`, start);
    const parent = this.#stack.at(-1);
    const { at, key } = parent ? placeIn(parent, parent.count, parent.name) : { at: '', key: '' };
    const members = bracket === '[' ? [] : Object.create(null);
    this.#stack.push({ members, at, key, name: '', count: 0, start, line: this.#line, open: false });
    this.#expecting = bracket === '[' ? 'value' : 'name';
  }

  #add(value: unknown, position: number, closed?: Container): void {
    const parent = this.#stack.at(-1);
    this.#expecting = parent ? 'comma' : 'value';
    if (!parent) return this.#addRoot(value, closed);
    if (parent.open) {
      if (!closed?.open) this.#handOver(parent, parent.count, parent.name, value);
    } else if (Array.isArray(parent.members)) parent.members.push(value);
    else parent.members[parent.name] = value;
    parent.count++;
    if (parent.open || position - parent.start < largestWhole) return;
    for (const container of this.#stack.filter(({ open }) => !open)) {
      container.open = true;
      for (const [name, member] of Object.entries(container.members))
        this.#handOver(container, Number(name), name, member);
      container.members = Array.isArray(container.members) ? [] : {};
    }
  }

  #handOver(container: Container, index: number, name: string, value: unknown): void {
    const listed = Array.isArray(container.members);
    // The few plain fields beside a large list describe the collection.
    if (!listed && typeof value !== 'object' && container.count < 50) return;
    this.#ready.push({ ...placeIn(container, index, name), listed, value });
  }

  #addRoot(value: unknown, closed: Container | undefined): void {
    this.#roots++;
    if (closed?.open) return;
    const root = { value, line: closed?.line ?? this.#line };
    if (this.#roots === 1) return void (this.#first = root);
    for (const each of this.#first ? [this.#first, root] : [root]) {
      this.#ready.push({ at: `line ${each.line}`, key: '', listed: true, value: each.value });
    }
    this.#first = undefined;
  }

  #unexpected(found: string, position: number): OpenMicError {
    const wanted = {
      value: 'a value',
      name: 'a name in double quotes',
      colon: 'a colon',
      comma: 'a comma or a closing bracket',
    };
    return this.#broken(
      `expected ${wanted[this.#expecting]}, but found ${JSON.stringify(found.slice(0, 20))}`,
      position,
    );
  }

  #broken(cause: string, position: number, line = this.#line): OpenMicError {
    return badInput(
      `${this.#name}, line ${line} (character ${position + 1} of the file): the JSON is broken: ${cause}.`,
      'Mend it there, or download the file again if it was cut short.',
    );
  }
}

function placeIn({ members, at, key }: Container, index: number, name: string): { at: string; key: string } {
  return Array.isArray(members) ? { at: `${at}[${index}]`, key } : { at: fieldAt(at, name), key: name };
}

export function fieldAt(at: string, name: string): string {
  return at === '' ? name : `${at}${/^(?:line|row) \d+$/.test(at) ? ', ' : '.'}${name}`;
}

export async function* readJsonValues(pieces: AsyncIterable<string>, name: string): AsyncIterable<JsonValue> {
  const splitter = new JsonSplitter(name);
  for await (const piece of pieces) yield* splitter.push(piece);
  yield* splitter.push('', true);
}
