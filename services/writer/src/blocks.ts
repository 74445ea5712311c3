import { anecdotesBlock, block, quote, stageBlock, styleBlock } from '@openmic/prompting';
import type { Brief, Callback, Outline, Persona } from '@openmic/protocol';

const craft = block('写法', [
  '今晚就要上台的单口，目标是让观众笑得尽量多、尽量响。第一人称，地道的口语，听一遍就懂；人设和态度鲜明。',
  '一行一句，不跳步。铺垫是过来人都认得的真实细节，包袱让人猜不到、但一听就懂，关键词放在句末，响了就追一句。',
  '笑点都从演员的毛病里长出来，手法换着用。谐音最多一处。',
  '台上只有一个人：别人的话用“他说”带出来，光听声音也分得清是谁在说。不写“甲：”和舞台提示。',
  '不用网络老梗，不解释笑话，不讲道理，不拿弱者开涮，不靠荤话和屎尿撑场。结尾落在全场最响的笑点上。',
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

export function sketchBlock({ sketch }: Outline): string {
  return block('毛坯', sketch.map(quote));
}

export function callbackRule({ words, plantSectionId, landSectionId }: Callback): string {
  return `在${plantSectionId}里随口埋下“${words}”，在${landSectionId}里一字不差地再说出来。`;
}
