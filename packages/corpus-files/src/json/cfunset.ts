import type { Found } from '../record.ts';
import { fieldAt } from './json-values.ts';

const writes = /^生成一个(?:关键词|主题)为/;
const continues = /^我将给你笑话的第一句话/;
const judges = /^以下是一段文本[，,]\s*请分析它是否具有幽默性/;
/** The same request in other instruction sets. */
const asksForJoke =
  /^[^。：:\n]{0,12}(?:讲|写|编|生成|创作|来)(?:一?[个则段条])[^。：:\n]{0,30}(?:笑话|段子)|^(?:tell|write)\b[^.:\n]{0,30}\bjoke/i;

export function isInstruction(fields: Record<string, string>): boolean {
  return fields.instruction !== undefined && fields.output !== undefined;
}

/** CFunSet mixes jokes with explanations and crosstalk replies. The instruction says which a record is. */
export function readInstruction(
  at: string,
  { instruction = '', input = '', output = '' }: Record<string, string>,
): Found {
  const task = instruction.trimStart();
  if (continues.test(task)) {
    const letters = (text: string): string => text.replaceAll(/[^\p{L}\p{N}]/gu, '');
    const whole =
      output.trim() === '' || letters(output.slice(0, 2 * input.length + 20)).startsWith(letters(input));
    return { at: fieldAt(at, 'output'), text: whole ? output : input.trimEnd() + output.trimStart() };
  }
  if (judges.test(task)) {
    return /^\s*幽默[。.]?\s*$/.test(output)
      ? { at: fieldAt(at, 'input'), text: input }
      : { at, reason: 'not-a-joke', detail: 'labelled as not humorous' };
  }
  if (writes.test(task) || asksForJoke.test(task)) return { at: fieldAt(at, 'output'), text: output };
  return { at, reason: 'not-a-joke', detail: 'its instruction does not ask for a joke' };
}
