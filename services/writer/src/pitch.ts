import { type Handler, isUnusableReply, optional, type TurnContext } from '@openmic/actor';
import { block, materialsBlock, position, prompt, quote, stageBlock, text } from '@openmic/prompting';
import { BridgeKind, Effort, type Inputs, SectionKind, SectionPlan, type Task } from '@openmic/protocol';
import { z } from 'zod';
import { outlineBlock, roomBlock, sketchBlock } from './blocks.ts';
import { soundAlikes } from './homophones/sound-alikes.ts';

type Sources = Inputs<Task.PITCH>;

const mechanisms = {
  misdirection: '误导：最后几个字推翻前面的理解',
  ruleOfThree: '三段式：两个正常，第三个露馅',
  actOut: '演人物：用原话演一个来回',
  analogy: '类比：说成另一个人人见过的场面',
  selfDeprecation: '自嘲：想挽回面子，交代得更多',
  pun: '双关：一句话两个意思都通，或者谐音',
};

type Mechanism = keyof typeof mechanisms;

const names = Object.keys(mechanisms) as Mechanism[];
const mostKept = 3;

const candidate = (name: Mechanism) => z.object({ joke: text(mechanisms[name]), tag: text('追一句') });

const reply = z.object({
  candidates: z.object(Object.fromEntries(names.map((name) => [name, candidate(name)]))),
  comparison: text('互相比：哪些猜得到、要想一下才懂，哪些会让人笑出声'),
  best: z.array(z.enum(names)).min(2).max(mostKept),
});

/** Candidate jokes for one part of the set. Pitches run side by side, on any writer. */
export const pitch: Handler<Task.PITCH> = async (inputs, turn) => {
  const { brief, outline, materials, sectionIds } = inputs;
  const [sectionId = ''] = sectionIds;
  const plan = outline.sections.find(({ id }) => id === sectionId) ?? SectionPlan.create();
  const task = `你是编剧，${assignment(plan, inputs)}
六种手法各写一个能直接上台说的包袱（一句铺垫加一句包袱，40字以内，没看过大纲的人也一听就笑），笑的点各不相同，都从演员的毛病里长出来。${outline.sketch.length > 0 ? '要是毛坯里还没有的，能原地插进这场戏，不添新人物。' : ''}每个再追一句更过分的，不另起铺垫。素材只借思路，不借句子。
然后互相比，把最好笑的两三个按名次放进best。`;
  try {
    const { candidates, best } = await turn.ask({
      name: 'pitch',
      ...prompt(
        [
          roomBlock(inputs),
          outlineBlock(outline),
          sketchBlock(outline),
          materialsBlock(materials),
          soundsBlock(plan, inputs),
          task,
        ],
        reply,
      ),
      temperature: Math.max(0.9, brief.temperature),
      maxTokens: 2500,
    });
    const jokeBy = (name: Mechanism): string => `${candidates[name]?.joke}｜追一句：${candidates[name]?.tag}`;
    const ranked =
      brief.effort === Effort.HIGH ? await optional(rank(names.map(jokeBy), inputs, turn), turn) : undefined;
    return { sectionId, jokes: ranked ?? [...new Set(best)].map(jokeBy) };
  } catch (error) {
    // The writer can do without one part's candidates.
    if (isUnusableReply(error)) return { sectionId, jokes: [] };
    throw error;
  }
};

function assignment(
  { id, kind, tension, bridge, bridgeKind, reveal }: SectionPlan,
  { outline }: Sources,
): string {
  const planted = outline.callbacks[0];
  const plant = planted?.plantSectionId === id ? `至少两个包袱里顺口带上“${planted.words}”。` : '';
  if (kind === SectionKind.HOOK)
    return `先只想#${id}，也就是上台的头两句：不问好，观众还什么都不知道，30字之内就要笑，笑完就知道话题和他的毛病。${plant}`;
  if (kind === SectionKind.CALLBACK)
    return `先只想#${id}和全场最后一句：让${planted ? `“${planted.words}”` : '开场的话'}在最要命的时候回来，最好连前面别的笑点一起收，要全场最响，不要余味。追的那句要能当全场最后一句，短，说完就能鞠躬。`;
  const label = bridgeKind === BridgeKind.BACKDOOR ? '暗桥' : '明桥';
  return `先只给#${id}这场戏想包袱。导演的想法，有更好的就不用：${tension}｜${label}：${bridge}｜揭开：${reveal}。${plant}`;
}

function soundsBlock({ premise }: SectionPlan, { brief, outline }: Sources): string {
  const pairs = soundAlikes([premise, brief.topic, ...outline.details], brief.avoid);
  return block('谐音，两个意思在这场戏里都说得通才用，硬凑不如不用', [
    pairs.map(({ word, alike, exact }) => `${word}${exact ? '=' : '≈'}${alike}`).join('；'),
  ]);
}

/** The best by two readers who did not write them, and who read them in opposite orders. */
async function rank(jokes: string[], inputs: Sources, turn: TurnContext): Promise<string[]> {
  const choices = await Promise.all(
    [jokes, jokes.toReversed()].map(async (order) => {
      const { best } = await turn.ask({
        name: 'ranking',
        ...prompt(
          [
            stageBlock(inputs),
            block('故事', [inputs.outline.flaw, inputs.outline.story]),
            block(
              '包袱',
              order.map((joke, index) => `${index + 1}. ${quote(joke)}`),
            ),
            '你是台下的观众，只听一遍。按名次挑出最让你笑出声的三个。猜得到的、要想一下才懂的、硬凑的往后排。',
          ],
          z.object({ best: z.array(position(order.length, '编号')).length(mostKept) }),
        ),
        temperature: 0.1,
        maxTokens: 300,
      });
      return best.map((number) => order[number - 1]);
    }),
  );
  const points = (joke: string): number =>
    choices.reduce((sum, best) => sum + (best.includes(joke) ? mostKept - best.indexOf(joke) : 0), 0);
  return jokes.toSorted((a, b) => points(b) - points(a)).slice(0, mostKept);
}
