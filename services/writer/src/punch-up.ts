import type { TurnContext } from '@openmic/actor';
import { position, prompt, scriptBlock, text } from '@openmic/prompting';
import type { Brief, Inputs, Script, Task } from '@openmic/protocol';
import { charactersIn, numberLines, targetCharacters } from '@openmic/script';
import { z } from 'zod';
import { roomBlock } from './blocks.ts';
import { challengersThatWin } from './compare.ts';
import { cleanLines } from './lines.ts';
import { isNoWorse } from './no-worse.ts';
import { type Replacement, replaceLines } from './replace-lines.ts';

type Sources = Pick<Inputs<Task.WRITE>, 'brief' | 'persona' | 'outline'>;

const mostLines = 8;

/** A reader prefers a line with a tag to one without, so only code keeps the set from swelling. */
function mostCharacters({ sections }: Script, brief: Brief): number {
  const oneTag = 20;
  return Math.max(targetCharacters(brief) * 1.05, charactersIn(sections) + oneTag);
}

/** Drafts tend to run short, and a tag is the cheapest laugh. */
function roomForTags({ sections }: Script, brief: Brief): string {
  const missing = targetCharacters(brief) - charactersIn(sections);
  return missing > 0 ? `全篇还能再加${missing}字，用追句补上。` : '';
}

const task = ({ callbacks }: Script, banned: string[]): string =>
  `你是刚进屋的改稿人，头一回听这篇。找出最弱的六到八行，不要相邻：只让人会心一笑的、要想一下才懂的、在解释的、连着三行没笑点的。交代毛病、动机和换场的句子不算弱，要改就原句留着，在tag里追。最后一行不够响就先改它。
每行换三种思路各试一句，再把最好笑的定稿；只换个说法不算。要更直给、更有画面，不要更含蓄，也别加新人物和新线索。定稿直接顶替原行，能再响一下就在tag里追一句；前后行不动，所以要接得上，后文用到的信息得留着。${callbacks.map(({ words }) => `原行里有“${words}”的要原样保留。`).join('')}
别用这些烂梗：${banned.join('；')}`;

/** The set with its weakest lines replaced, each only if the new one wins a blind comparison and breaks nothing. */
export async function punchUp(script: Script, sources: Sources, turn: TurnContext): Promise<Script> {
  const { brief, outline } = sources;
  const numbered = numberLines(script);
  const { weakest } = await turn.ask({
    name: 'punchup',
    ...prompt(
      [
        roomBlock(sources),
        scriptBlock(script),
        task(script, outline.bannedJokes),
        roomForTags(script, brief),
      ],
      z.object({
        weakest: z
          .array(
            z.object({
              line: position(numbered.length, '行号'),
              problem: text('为什么不响'),
              tries: z.array(text('试一句')).max(3),
              final: text('定稿，完整的台词，不带行号'),
              tag: z.string().default('').describe('紧跟着追的一句，可留空'),
            }),
          )
          .max(mostLines),
      }),
    ),
    temperature: Math.max(0.9, brief.temperature),
    maxTokens: 4500,
  });

  const isSound = (some: Replacement[]): boolean => {
    const changed = replaceLines(script, some);
    return (
      charactersIn(changed.sections) <= mostCharacters(script, brief) && isNoWorse(changed, script, brief)
    );
  };
  const proposals: Replacement[] = [];
  for (const { line, final, tag } of weakest) {
    const proposal = { line, lines: cleanLines([final, tag]) };
    // Neighbours would each be judged beside a line that may not stay.
    const isApart = proposals.every((other) => Math.abs(other.line - line) > 1);
    if (proposal.lines.length > 0 && isApart && isSound([proposal])) proposals.push(proposal);
  }

  const parts = numbered.map(({ number, text: standing }) => {
    const proposal = proposals.find(({ line }) => line === number);
    return proposal ? { ...proposal, standing, challenger: proposal.lines.join('') } : standing;
  });
  // Lines that are sound one by one can still be too long together, or repeat each other.
  const kept: Replacement[] = [];
  for (const winner of await challengersThatWin(parts, sources, turn))
    if (isSound([...kept, winner])) kept.push(winner);
  return replaceLines(script, kept);
}
