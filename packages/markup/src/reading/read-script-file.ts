import { createReadStream } from 'node:fs';
import { badInput, describeError, type OpenMicError } from '@openmic/errors';
import { decodeScript } from './decode-script.ts';

const largestScriptBytes = 1024 * 1024;

/** The text of a script file or pipe, with `\n` line ends. `-` is standard input. */
export async function readScriptFile(path: string): Promise<string> {
  // Standard input may be a socket, which cannot be opened by its path.
  const isStandardInput = path === '-' || path === '/dev/stdin';
  const name = isStandardInput ? 'Standard input' : `"${path}"`;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = isStandardInput ? process.stdin : createReadStream(path);
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > largestScriptBytes) break;
    }
  } catch (error) {
    throw unreadable(name, error);
  }
  if (size > largestScriptBytes) {
    throw badInput(`${name} is over 1 MB, too large for a script.`, 'Give a text file that holds one set.');
  }
  return decodeScript(Buffer.concat(chunks), name);
}

function unreadable(name: string, error: unknown): OpenMicError {
  switch (error instanceof Error && 'code' in error ? error.code : undefined) {
    case 'ENOENT':
    case 'ENOTDIR':
      return badInput(`${name} does not exist.`, 'Check the path of the script file.');
    case 'EISDIR':
      return badInput(`${name} is a folder, not a script.`, 'Name a file in it, such as performance.txt.');
    case 'EACCES':
    case 'EPERM':
      return badInput(`${name} cannot be read: permission denied.`, "Change the file's permissions.");
    default:
      return badInput(
        `${name} cannot be read: ${describeError(error)}`,
        'Check the path of the script file.',
      );
  }
}
