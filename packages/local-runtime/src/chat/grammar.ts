import type { z } from 'zod';
import { patternGrammar } from './pattern-grammar.ts';

type Schema = z.core.JSONSchema.BaseSchema;

/** llama.cpp refuses longer counted repetitions, and longer lists of numbers only slow it down. */
const largestCount = 1000;

/**
 * Text is written as characters, never as \u escapes, which cost several tokens each. The ranges are positive,
 * so that a character split over tokens can only complete as a real one. Braces are left out: a model that ends
 * a string with a Chinese quotation mark is steered to close it, instead of writing the rest of its JSON inside.
 */
const commonRules = String.raw`
plain ::= [ !#-\x5B\x5D-z|~\u00A0-\uD7FF\uE000-\uFFFC\U00010000-\U0003FFFF]
char ::= plain | "\\" ["\\n]
string ::= "\"" char* "\""
natural ::= "0" | [1-9] [0-9]{0,14}
fraction ::= "." [0-9]{1,6}
value ::= object | array | string | "-"? natural fraction? | "true" | "false" | "null"
object ::= "{" (string ":" value ("," string ":" value)*)? "}"
array ::= "[" (value ("," value)*)? "]"`;

/**
 * A GBNF grammar for JSON that fits the schema and has no white space between tokens. Every property is written,
 * in the schema's order. Formats, uniqueness and intricate patterns are not enforced, so the caller still validates.
 */
export function grammarFor(root: Schema): string {
  const rules: string[] = [];
  const references = new Map<string, string>();
  const define = (body: string): string => `rule${rules.push(body) - 1}`;

  function expression(schema: unknown): string {
    if (typeof schema !== 'object' || schema === null) return 'value';
    const part = schema as Schema;
    if (part.$ref) return reference(part.$ref);
    if ('const' in part) return literal(part.const);
    if (part.enum) return either(part.enum.map(literal));
    const choices = part.anyOf ?? part.oneOf;
    if (choices) return either(choices.map(expression));
    const type: unknown = part.type ?? (part.properties && 'object');
    if (Array.isArray(type)) return either(type.map((one: unknown) => expression({ ...part, type: one })));
    if (type === 'object') return object(part);
    if (type === 'array') return array(part);
    if (type === 'string') return text(part);
    if (type === 'integer' || type === 'number') return number(part);
    if (type === 'boolean') return either(['"true"', '"false"']);
    return type === 'null' ? '"null"' : 'value';
  }

  function reference(pointer: string): string {
    const known = references.get(pointer);
    if (known) return known;
    const target = pointer
      .split('/')
      .slice(1)
      .reduce<unknown>((node, key) => (node as Record<string, unknown> | undefined)?.[key], root);
    if (!pointer.startsWith('#') || target === undefined) throw new Error('a $ref points outside the schema');
    const index = rules.length;
    const name = define('');
    references.set(pointer, name);
    rules[index] = expression(target);
    return name;
  }

  function object({ properties, additionalProperties }: Schema): string {
    if (!properties) return list('{', `string ":" ${expression(additionalProperties)}`, '}');
    const members = Object.entries(properties).map(
      ([key, value]) => `${literal(key)} ":" ${expression(value)}`,
    );
    return `"{" ${members.join(' "," ')} "}"`;
  }

  function array({ prefixItems, items, minItems, maxItems }: Schema): string {
    if (prefixItems) return `"[" ${prefixItems.map(expression).join(' "," ')} "]"`;
    return list('[', expression(items), ']', minItems, maxItems);
  }

  function list(open: string, body: string, close: string, least = 0, most = Infinity): string {
    if (most === 0) return `"${open}${close}"`;
    const item = define(body);
    const items = `${item} ${repeat(define(`"," ${item}`), Math.max(0, least - 1), most - 1)}`;
    return `"${open}" (${items})${least === 0 ? '?' : ''} "${close}"`;
  }

  const start = expression(root);
  return [`root ::= ${start}`, ...rules.map((body, index) => `rule${index} ::= ${body}`), commonRules].join(
    '\n',
  );
}

/** Until the text is long enough there are no escapes, or a model that wants to stop early would write \" instead. */
function text({ minLength = 0, maxLength = Infinity, pattern = '' }: Schema): string {
  const matching = patternGrammar(pattern);
  if (matching) return `"\\"" ${matching} "\\""`;
  return `"\\"" ${repeat('plain', minLength, minLength)} ${repeat('char', 0, maxLength - minLength)} "\\""`;
}

/** Exact for a range of up to a thousand integers; beyond that only the sign is kept to. */
function number({ type, minimum, maximum, exclusiveMinimum, exclusiveMaximum }: Schema): string {
  const low =
    typeof exclusiveMinimum === 'number' ? Math.floor(exclusiveMinimum) + 1 : Math.ceil(minimum ?? -Infinity);
  const high =
    typeof exclusiveMaximum === 'number' ? Math.ceil(exclusiveMaximum) - 1 : Math.floor(maximum ?? Infinity);
  const fraction = type === 'number' ? ' fraction?' : '';
  const wholeBounds = low === minimum && high === maximum && low >= 0;
  if (high < low || high - low > largestCount || (fraction && !wholeBounds)) {
    const negative = Number(minimum ?? exclusiveMinimum ?? -1) < 0;
    return `${negative ? '"-"? ' : ''}natural${fraction}`;
  }
  const belowHigh = Array.from({ length: high - low }, (_, index) => `"${low + index}"${fraction}`);
  return either([...belowHigh, `"${high}"${fraction && ' ".0"?'}`]);
}

function repeat(rule: string, least = 0, most = Infinity): string {
  return most === 0 ? '' : `${rule}{${Math.min(least, largestCount)},${most > largestCount ? '' : most}}`;
}

function either(choices: string[]): string {
  return `(${choices.join(' | ')})`;
}

function literal(value: unknown): string {
  return `"${JSON.stringify(value).replaceAll(/["\\]/g, '\\$&')}"`;
}
