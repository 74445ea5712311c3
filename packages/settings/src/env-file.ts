import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { badInput, describeError } from '@openmic/errors';

/** The file's text, or nothing when there is no such file. Windows editors' encodings are read too. */
export function readEnvText(path: string): string | undefined {
  try {
    // A Python virtual environment is often a folder of this name.
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true) return undefined;
    const bytes = readFileSync(path);
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  } catch (error) {
    throw badInput(`Cannot read ${path}: ${describeError(error)}`);
  }
}

export function readEnvFile(path: string): Record<string, string | undefined> {
  return parseEnv(readEnvText(path) ?? '');
}

/** The text with these variables set, or removed where the value is absent. Every other line stays. */
export function withVariables(text: string, changes: Record<string, string | undefined>): string {
  const kept = text
    .split(/\r?\n/)
    .filter((line) => !Object.hasOwn(changes, /^\s*(?:export\s+)?(\w+)\s*=/.exec(line)?.[1] ?? ''));
  const added = Object.entries(changes).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const mark = /^[\w./:@+=-]*$/.test(value)
      ? ''
      : ["'", '`'].find((candidate) => !value.includes(candidate));
    if (mark === undefined || /[\r\n]/.test(value))
      throw badInput(`${name} has characters that a .env file cannot hold.`);
    return [`${name}=${mark}${value}${mark}`];
  });
  return `${[kept.join('\n').trimEnd(), ...added].filter(Boolean).join('\n')}\n`;
}
