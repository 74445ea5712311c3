import { optional, type TurnContext } from '@openmic/actor';
import { anecdotesBlock, block, briefBlock, position, prompt, quote, text } from '@openmic/prompting';
import { Effort, type Inputs, type Task } from '@openmic/protocol';
import { z } from 'zod';
import { type TryOut, tryOut } from './try-out.ts';

const task = `这几篇写的是同一个话题，今晚只能上一篇。观众只听一遍，哪一篇会让他们笑得更多、更响？
好笑最要紧；其次看是不是一听就懂、人设是否鲜明、结尾是不是最响，有风格和观众的要求还得合。碰了禁区或“绝不提”的、丢了演员真事的排最后。先后是随意排的，篇幅长不加分。先写评语，再从好到差排名次。`;

/** The funniest of several try-outs, which are written side by side. It fails only if they all do. */
export async function audition(sources: Inputs<Task.OUTLINE>, turn: TurnContext): Promise<TryOut> {
  const takes = sources.brief.effort === Effort.HIGH ? 6 : 4;
  const first = tryOut(1, sources, turn);
  const others = Array.from({ length: takes - 1 }, (_, index) => tryOut(index + 2, sources, turn));
  const settled = await Promise.all([first, ...others].map((take) => optional(take, turn)));
  const written = settled.filter((take) => take !== undefined);
  if (written.length < 2) return written[0] ?? first;

  // A model favours what it reads first, so the second reader goes from the other end.
  const rankings = await Promise.all(
    [written, written.toReversed()].map((order) => optional(rank(order, sources, turn), turn)),
  );
  const places = (take: TryOut): number =>
    rankings.reduce((sum, ranking = []) => sum + [...ranking, take].indexOf(take), 0);
  return written.reduce((best, take) => (places(take) < places(best) ? take : best));
}

async function rank(
  order: TryOut[],
  { brief, persona }: Inputs<Task.OUTLINE>,
  turn: TurnContext,
): Promise<TryOut[]> {
  const { ranking } = await turn.ask({
    name: 'audition',
    ...prompt(
      [
        '你是资深的中文脱口秀节目制作人，只关心稿子在现场响不响。',
        briefBlock(brief),
        block('禁区', persona.taboos),
        anecdotesBlock(brief),
        ...order.map(({ lines }, index) => block(`稿子${index + 1}`, lines.map(quote))),
        task,
      ],
      z.object({
        notes: z.array(text('一篇最响和最弱的地方，两三句话')).max(order.length),
        ranking: z.array(position(order.length, '稿子编号')).length(order.length),
      }),
    ),
    temperature: 0.1,
    maxTokens: 400 + 300 * order.length,
  });
  return [...new Set(ranking)].flatMap((number) => order[number - 1] ?? []);
}
