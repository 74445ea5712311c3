import { position, text } from '@openmic/prompting';
import { z } from 'zod';

/** Each fault that sinks a section: how the reviewer knows it, and the edit when the reviewer gives none. */
const faults = {
  'off-topic': [
    '讲的是另一个话题或另一个人的事，拿掉它前后反而更通',
    '这一段跑题了，回到话题和演员的毛病上重写。',
  ],
  'out-of-order': [
    '句子顺序乱了：答在问前，包袱在铺垫前，人或东西没出场就被提起',
    '这一段顺序乱了，按事情的先后理顺，铺垫在前，包袱在后。',
  ],
  'no-punchline': [
    '只有铺垫、流水账或梗概，该翻的地方平平地过去了，比别的段明显不好笑',
    '这一段没有包袱，写成具体的场面，每两三句翻一次。',
  ],
  'given-away': ['先把结局或反转说破了，后面的包袱没了意外', '这一段提前泄了底，把反转留到包袱那一句再说。'],
  explained: [
    '包袱响过以后，又把误会或好笑在哪儿讲了一遍，而且没带出新笑点',
    '这一段在解释笑话，删掉解释，停在包袱上。',
  ],
  preachy: ['真心实意地讲道理、抒情或升华，后面没有包袱把它翻掉', '这一段在讲道理，删掉，停在一个笑点上。'],
  bookish: ['像在念文章，又不是故意模仿', '这一段是书面语，改成跟朋友聊天的大白话。'],
} as const;

type Fault = keyof typeof faults;

export interface SectionFinding {
  laughs: number[];
  finding: string;
  fault: Fault | 'none';
  edit: string;
}

export const sectionsTask = [
  'sections：先逐段过，像观众一样按顺序只听一遍，不替稿子脑补，也别因为别的段好就放过这一段。laughs列出光凭台词你真会笑的行；表演指导标的笑声可能是错的，不算证据。finding用一两句话说这段讲了什么、句句接不接得上、靠什么逗笑。fault从下面挑最主要的一个，没有就是none：',
  ...Object.entries(faults).map(([name, [sign]]) => `- ${name}：${sign}`),
  '故意装傻、冷面、模仿公文、先讲道理再翻掉、顺着包袱再追一句，都是手法，不是毛病；一两句不够响也不算。有毛病就在edit里写哪几行、怎么改，只记在出毛病的那一段上，别连累前后段。',
].join('\n');

export function sectionsShape(ids: string[], lineCount: number): z.ZodType<Record<string, SectionFinding>> {
  const section = () =>
    z.object({
      laughs: z.array(position(lineCount, '行号')),
      finding: text('一两句话'),
      fault: z.enum(['none', ...(Object.keys(faults) as Fault[])]),
      edit: z.string().describe('怎么改，none就留空'),
    });
  return z.object(Object.fromEntries(ids.map((id) => [id, section()])));
}

export function sectionEdits(
  findings: Record<string, SectionFinding>,
): { sectionId: string; edit: string }[] {
  return Object.entries(findings).flatMap(([sectionId, { fault, edit }]) =>
    fault === 'none' ? [] : [{ sectionId, edit: edit.trim() || faults[fault][1] }],
  );
}
