import type { TurnContext } from '@openmic/actor';
import { block, prompt, quote, stageBlock, text } from '@openmic/prompting';
import type { Brief, Persona } from '@openmic/protocol';
import { z } from 'zod';

/** A place in the set where the words that stand are challenged. */
export interface Contest {
  standing: string;
  challenger: string;
}

const task =
  '你是台下的观众，只听一遍。每个岔口有A、B两种说法，连着上下文听，哪种更让你笑出声？要想一下才懂的、不像这个人说的、跟别处重复的、让后文接不上的算输。长短和先后不算数，差不多就选same。';

/**
 * The contests that the challenger wins. Two readers see the set with both wordings and no sign of which is new, each
 * in the other's order, since a model favours what it reads first. A challenger needs both.
 */
export async function challengersThatWin<C extends Contest>(
  parts: readonly (string | C)[],
  stage: { brief: Brief; persona: Persona },
  turn: TurnContext,
): Promise<C[]> {
  const contests = parts.filter((part) => typeof part !== 'string');
  if (contests.length === 0) return [];
  const keyOf = (contest: C): string => `fork${contests.indexOf(contest) + 1}`;
  const vote = () => z.object({ why: text('一句话'), funnier: z.enum(['A', 'B', 'same']) });

  const read = async (reader: number): Promise<C[]> => {
    const isFirst = (contest: C): boolean => (contests.indexOf(contest) + reader) % 2 === 1;
    const fork = (contest: C): string => {
      const { standing, challenger } = contest;
      const [a, b] = isFirst(contest) ? [challenger, standing] : [standing, challenger];
      return `${keyOf(contest)} A：${quote(a)}\n${keyOf(contest)} B：${quote(b)}`;
    };
    const set = block(
      '稿子',
      parts.map((part) => (typeof part === 'string' ? quote(part) : fork(part))),
    );
    const votes = await turn.ask({
      name: 'comparison',
      ...prompt(
        [stageBlock(stage), set, task],
        z.object(Object.fromEntries(contests.map((contest) => [keyOf(contest), vote()]))),
      ),
      temperature: 0.1,
      maxTokens: 400 + contests.length * 200,
    });
    return contests.filter((contest) => votes[keyOf(contest)]?.funnier === (isFirst(contest) ? 'A' : 'B'));
  };
  const [one, other] = await Promise.all([read(0), read(1)]);
  return one.filter((contest) => other.includes(contest));
}
