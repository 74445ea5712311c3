const escapes: Record<string, string> = { n: ' ', r: '', t: ' ', b: '', f: '' };

/**
 * Turns JSON that is still arriving into the strings under one key, a line each.
 * It is for display only: the reply is parsed and validated elsewhere.
 */
export function createWordStream(key: string): (delta: string) => string {
  let inString = false;
  let escape: string | undefined;
  let lastString = '';
  let shown = false;

  function readInString(character: string): string {
    if (escape !== undefined) {
      escape += character;
      if (escape.startsWith('u') && escape.length < 5) return '';
      const decoded = escape.startsWith('u')
        ? String.fromCharCode(Number.parseInt(escape.slice(1), 16))
        : (escapes[escape] ?? escape);
      escape = undefined;
      return decoded;
    }
    if (character === '\\') escape = '';
    else if (character === '"') inString = false;
    else return character;
    return inString ? '' : '\n';
  }

  function read(character: string): string {
    if (inString) {
      const text = readInString(character);
      if (inString) lastString += text;
      return shown ? text : '';
    }
    if (character === '"') [inString, lastString] = [true, ''];
    else if (character === ':') shown = lastString === key;
    else if (character === ']' || character === '}') shown = false;
    return '';
  }

  return (delta) => Array.from(delta, read).join('');
}
