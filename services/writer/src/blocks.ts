import { anecdotesBlock, block, stageBlock, styleBlock } from '@openmic/prompting';
import type { Brief, Callback, Outline, Persona } from '@openmic/protocol';

const craft = block('写法', [
  '一个人在台上给观众讲自己的一件事：第一人称，大白话，有情绪，念出来像聊天。别人的话用“他说”带出来，不写“甲：”，不写动作和舞台提示。',
  '每行是一口气，一两句话。包袱在行尾，最好笑的词放最后，抖完就换行。平均每30字一个笑点，铺垫不连着超过两行；大包袱后面顺着追一两句，一句比一句过分。',
  '笑点从人物和处境里来：他对自己的毛病一本正经，越辩越露馅，别人一句平常话就把他戳穿。把场面演出来，用具体的东西和原话。',
  '观众只听一遍：随时知道在哪、谁在说话，一个包袱只拐一个弯。不堆数字、行话和比喻，谐音最多一处，同一个句式（比如“不是……是……”）最多两次，不用网络流行语。',
  '铺垫不泄底，抖完不解释。不讲道理，不煽情，最后一句是笑点。',
]);

/** The opening that the writer's questions share. */
export function roomBlock(inputs: { brief: Brief; persona: Persona }): string {
  return [stageBlock(inputs), anecdotesBlock(inputs.brief), craft, styleBlock(inputs.brief, 'writer')]
    .filter(Boolean)
    .join('\n\n');
}

/** Only each section's premise: a writer who is handed the tension, the bridge and the reveal fills in a form. */
export function outlineBlock(outline: Outline): string {
  return block('大纲', [
    `毛病：${outline.flaw}`,
    outline.story && `故事：${outline.story}`,
    `禁用的烂梗：${outline.bannedJokes.join('；')}`,
    `可用的细节：${outline.details.join('；')}`,
    ...outline.sections.map(({ id, characters, premise }) => `#${id}（约${characters}字）${premise}`),
  ]);
}

export function callbackRule({ words, plantSectionId, landSectionId }: Callback): string {
  return `在${plantSectionId}里随口埋下“${words}”，在${landSectionId}里一字不差地再说出来。`;
}
