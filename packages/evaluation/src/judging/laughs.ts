import { z } from 'zod';
import type { ChatModel } from '@openmic/model-client';
import { position } from '@openmic/prompting';
import { type BlindText, minutesOf } from '../blind-text.ts';
import { judgePrompt, setBlock } from './judge-prompt.ts';

export interface Laughs {
  /** Numbers of the blind text's lines, from 1. */
  lines: number[];
  perMinute: number;
  /** A bare thank-you after the last laugh does not spoil it. */
  endsOnLaugh: boolean;
}

const listener = '你是常去脱口秀俱乐部的观众，不捧场，也不故意绷着。';

const task = `把这篇稿子当作在现场从头听一遍，每行是一句话。列出说完之后观众真的会笑出声的那些行的行号。
铺垫、过渡、只让人点头的话和没响的包袱都不算。一个包袱跨了几行，只记笑声响起的那一行；追加的一句自己又引出一次笑，才另记。一处都没有，就给空列表。`;

const signOff = /^(?:我是.{1,8}，)?谢谢(?:大家|各位)?[。！!]$/u;

/** The reader only points at lines. Code does the counting. */
export async function countLaughs(reader: ChatModel, set: BlindText): Promise<Laughs> {
  const last = set.lines.length;
  const reply = z.object({ laughs: z.array(position(last, '行号')).max(last) });
  const { laughs } = await reader.ask({
    name: 'judge_laughs',
    ...judgePrompt(listener, [setBlock('稿子', set), task], reply),
    maxTokens: 200 + 5 * last,
  });
  const lines = [...new Set(laughs)].toSorted((a, b) => a - b);
  const ending = set.lines.findLastIndex((line) => !signOff.test(line)) + 1;
  const endsOnLaugh = lines.some((line) => line >= ending);
  return { lines, perMinute: lines.length / minutesOf(set), endsOnLaugh };
}
