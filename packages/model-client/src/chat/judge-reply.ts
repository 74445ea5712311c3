import { z } from 'zod';
import { extractJson } from './extract-json.ts';
import type { Question } from './question.ts';
import type { Evidence } from './reply-error.ts';
import { endsInLoop } from './runaway.ts';

export interface Flaw {
  code: 'empty-reply' | 'reply-cut-off' | 'invalid-reply';
  /** For people: English, with no text of the reply. */
  reason: string;
  /** For the model. */
  correction: string;
  needsRoom?: boolean;
}

const mostIssuesNamed = 3;
const chineseMessages = { error: z.locales.zhCN().localeError };

export function judgeReply<T>(
  question: Question<T>,
  { text, finishReason }: Evidence,
  { root, last }: { root: 'object' | 'array'; last: boolean },
): { value: T } | { flaw: Flaw } {
  if (finishReason === 'repetition' || finishReason === 'length') return { flaw: cutOff(text) };
  if (!text.trim()) {
    return { flaw: { code: 'empty-reply', reason: 'the reply was empty', correction: '回复是空的。' } };
  }
  const json = extractJson(text, root);
  if (json === undefined) {
    return invalid('the reply was not valid JSON', '不是合法的 json。字符串里的引号请写成“”，字段不要重复。');
  }
  const result = validate(question.schema, json);
  if (!result.success) {
    const issues = result.error.issues.slice(0, mostIssuesNamed);
    // A record's keys are the model's own words, so only what looks like a field name is shown to people.
    const fields = issues.map(({ path }) => fieldName(path.filter((key) => /^\w+$/.test(String(key)))));
    const corrections = issues.map(({ path, message }) =>
      valueAt(json, path) === undefined
        ? `缺少字段 ${fieldName(path)}。`
        : `字段 ${fieldName(path)} ${message}。`,
    );
    return invalid(`the reply did not match its schema at ${fields.join(', ')}`, corrections.join(''));
  }
  const problem = question.check?.(result.data, { last });
  return problem ? invalid('the reply did not pass its check', problem) : { value: result.data };
}

function cutOff(text: string): Flaw {
  const code = 'reply-cut-off';
  return endsInLoop(text)
    ? { code, reason: 'the reply kept repeating itself', correction: '一直在重复同一句话，不要重复。' }
    : {
        code,
        reason: 'the reply was cut off',
        correction: '太长被截断了，请写短一些，不要重复。',
        needsRoom: true,
      };
}

function invalid(reason: string, correction: string): { flaw: Flaw } {
  return { flaw: { code: 'invalid-reply', reason, correction } };
}

/** Strict servers write null for an optional field, so a null that the schema refuses counts as left out. */
function validate<T>(schema: z.ZodType<T>, json: unknown): z.ZodSafeParseResult<T> {
  const result = schema.safeParse(json, chineseMessages);
  if (result.success) return result;
  const pathsOf = (issue: z.core.$ZodIssue): PropertyKey[][] => [
    issue.path,
    ...(issue.code === 'invalid_union' ? issue.errors.flat() : [])
      .flatMap(pathsOf)
      .map((path) => [...issue.path, ...path]),
  ];
  for (const path of result.error.issues.flatMap(pathsOf)) {
    const key = path.at(-1);
    if (typeof key === 'string' && valueAt(json, path) === null) {
      Reflect.deleteProperty(valueAt(json, path.slice(0, -1)) as object, key);
    }
  }
  return schema.safeParse(json, chineseMessages);
}

function valueAt(json: unknown, path: PropertyKey[]): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], json);
}

function fieldName(path: PropertyKey[]): string {
  return z.core.toDotPath(path) || '$';
}
