const stringOrTrailingComma = /"(?:[^"\\]|\\.)*"|,(?=\s*[}\]])/gs;
const keyStringOrBrace = /("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/gs;

/**
 * The JSON value in a reply, or undefined. Only damage that cannot touch a word is mended: a fence or prose
 * around the value, trailing commas, and raw line breaks in strings. Nothing is ever closed, quoted or dropped.
 */
export function extractJson(reply: string, root: 'object' | 'array'): unknown {
  const [open, close] = root === 'array' ? ['[', ']'] : ['{', '}'];
  // The span runs to the last bracket, so a value that a stray quote ends early fails instead of losing its tail.
  const outermost = (text: string): unknown => {
    const end = text.lastIndexOf(close) + 1;
    const continues = /^\s*(,|"\s*[,:\]]|[{[]\s*")/.test(text.slice(end));
    return continues ? undefined : parse(text.slice(text.indexOf(open), end));
  };
  const fenced = [...reply.matchAll(/^```\w*[ \t]*\r?\n(.*?)^```/gms)];
  return (
    outermost(reply) ??
    (fenced.length === 1 ? outermost(fenced[0]?.[1] ?? '') : undefined) ??
    // Some chat templates open the reasoning themselves, and only its end shows in the reply.
    (reply.includes('</think>') ? outermost(reply.slice(reply.indexOf('</think>'))) : undefined)
  );
}

function parse(text: string): unknown {
  const mended = text.replaceAll(stringOrTrailingComma, (match) =>
    match === ',' ? '' : match.replaceAll(/[\n\r\t]/g, (space) => JSON.stringify(space).slice(1, -1)),
  );
  try {
    const value: unknown = JSON.parse(mended);
    return repeatsAKey(mended) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** JSON.parse keeps only the last of two equal keys, which would lose the words of the first. */
function repeatsAKey(json: string): boolean {
  const open: Set<string>[] = [];
  for (const [match, key, colon] of json.matchAll(keyStringOrBrace)) {
    if (match === '{') open.push(new Set());
    else if (match === '}') open.pop();
    else if (key && colon) {
      if (open.at(-1)?.has(key)) return true;
      open.at(-1)?.add(key);
    }
  }
  return false;
}
