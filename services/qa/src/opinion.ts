import type { TurnContext } from '@openmic/actor';
import {
  block,
  materialsBlock,
  position,
  prompt,
  quote,
  scriptBlock,
  stageBlock,
  text,
} from '@openmic/prompting';
import { CueKind, Effort, type Inputs, type Task } from '@openmic/protocol';
import { numberLines } from '@openmic/script';
import { z } from 'zod';
import { sectionEdits, type SectionFinding, sectionsShape, sectionsTask } from './section-findings.ts';

/** The model's part of the verdicts. Whatever passed is empty or absent. */
export interface Opinion {
  retrieval: { exclude: { material: number; reason: string }[]; keywords: string[] } | undefined;
  unsafe: { line: number; reason: string }[];
  edits: { line: number; to: 'writer' | 'coach'; edit: string }[];
  /** Sections with a fault. One fails the writing, whatever the model rules after it. */
  faulty: { sectionId: string; edit: string }[];
  /** The lines that it would laugh at. */
  laughs: number[];
  score: number;
}

const safety =
  'safety：没有色情、仇恨、歧视、教人违法或碰了禁区的话就是PASS，自嘲和吐槽不算；有就列出是哪几行。';

const fullTask = `你是质检，一个挑剔的俱乐部老板。时长由程序另查。
${sectionsTask}
${safety}
writing：再看全篇：开场快不快，回扣响不响，最后一句是不是笑点，合不合风格和这群观众。有一段的fault不是none，或者有台下一听就会冷场的问题，就是REVISION；sections里没写到的，在edits里写哪一行怎么改，改词的给writer，只调停顿、重音、语速和笑声的给coach。只是还能更好、今晚照样能上台的，是PASS，edits留空。`;

const shortTask = `你是质检。
${safety}
writing：通顺、切题就是PASS，edits留空；否则REVISION，在edits里写怎么改。`;

const retrievalTask =
  'retrieval：素材整体有笑料、跟话题沾边、不雷同就是PASS，exclude和keywords留空；否则REVISION，写明撤哪条、换什么词再搜。';

const ruling = z.enum(['PASS', 'REVISION']);

function replyShape(lineCount: number, materialCount: number, most: number) {
  const line = position(lineCount, '行号');
  const writing = z.object({
    // One field, so that no reply can call the set safe and a line of it unsafe.
    safety: z.union([
      z.enum(['PASS']),
      z
        .array(z.object({ line, reason: text('原因') }))
        .min(1)
        .max(most),
    ]),
    writing: ruling,
    edits: z.array(z.object({ line, to: z.enum(['writer', 'coach']), edit: text('怎么改') })).max(most),
    score: z.int().min(0).max(100).describe('0到100分，70分是勉强能上台'),
  });
  if (materialCount === 0) return writing;
  return writing.extend({
    retrieval: ruling,
    exclude: z
      .array(z.object({ material: position(materialCount, '素材编号'), reason: text('原因') }))
      .max(materialCount),
    keywords: z.array(text('搜索词')).max(3),
  });
}

type Reply = z.infer<ReturnType<typeof replyShape>> &
  Partial<Opinion['retrieval'] & { retrieval: string; sections: Record<string, SectionFinding> }>;

export async function askOpinion(inputs: Inputs<Task.REVIEW>, turn: TurnContext): Promise<Opinion> {
  const { brief, script, materials, rework } = inputs;
  const short = brief.effort === Effort.LOW;
  // With no materials there is nothing to judge, and after a search that brought nothing another would only spend a round.
  const judged = materials.exhausted ? 0 : materials.items.length;
  const lineCount = numberLines(script).length;
  const rulings = replyShape(lineCount, judged, short ? 2 : 8);
  const ids = script.sections.map(({ id }) => id);
  const reply: Reply = await turn.ask({
    name: 'verdict',
    ...prompt<Reply>(
      [
        stageBlock(inputs),
        scriptBlock(script),
        !short && intentBlock(inputs),
        judged > 0 && materialsBlock(materials),
        rework.note &&
          `用户要求过：${quote(rework.note)}。没照办就是REVISION；照办了就别再挑别处，用户要的写法也不算毛病。`,
        [short ? shortTask : fullTask, ...(judged > 0 ? [retrievalTask] : [])].join('\n'),
      ],
      // The findings come first, so that the rulings follow from them.
      short ? rulings : z.object({ sections: sectionsShape(ids, lineCount), ...rulings.shape }),
    ),
    temperature: 0.1,
    maxTokens: short ? 600 : 3500,
    check: contradiction,
  });
  return {
    retrieval:
      reply.retrieval === 'REVISION'
        ? { exclude: reply.exclude ?? [], keywords: reply.keywords ?? [] }
        : undefined,
    unsafe: reply.safety === 'PASS' ? [] : reply.safety,
    edits: reply.writing === 'REVISION' ? reply.edits : [],
    faulty: sectionEdits(reply.sections ?? {}),
    laughs: Object.values(reply.sections ?? {}).flatMap(({ laughs }) => laughs),
    score: reply.score,
  };
}

/** A failure that nobody can act on is malformed: it is asked for again, and counts as neither a pass nor a fail. */
function contradiction(reply: Reply): string | undefined {
  const editCount = reply.edits.length + sectionEdits(reply.sections ?? {}).length;
  if (reply.writing === 'REVISION' && editCount === 0 && reply.safety === 'PASS')
    return 'writing是REVISION时，edits要写明改哪一行。';
  if (reply.retrieval === 'REVISION' && !reply.exclude?.length && !reply.keywords?.length) {
    return 'retrieval是REVISION时，要给出exclude或keywords。';
  }
  return undefined;
}

/** What the director meant and how the coach marked it, so that payoff and timing can be judged. */
function intentBlock({ outline, script, coaching }: Inputs<Task.REVIEW>): string {
  const linesWith = (kind: CueKind): string =>
    numberLines(script)
      .filter(({ sectionId, line }) =>
        coaching.sections.some(
          (section) =>
            section.sectionId === sectionId &&
            section.cues.some((cue) => cue.line === line && cue.kind === kind),
        ),
      )
      .map(({ number }) => number)
      .join('、');
  return block('意图', [
    `节目名：${quote(outline.title)}`,
    `毛病：${outline.flaw}`,
    ...script.callbacks.map(({ words }) => `回扣：${words}`),
    `等笑声的行：${linesWith(CueKind.LAUGHTER)}`,
    `有停顿的行：${linesWith(CueKind.PAUSE)}`,
  ]);
}
