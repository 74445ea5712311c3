import { block } from '@openmic/prompting';
import { BridgeKind, type Callback, type Outline, type SectionPlan } from '@openmic/protocol';

export const craft = block('写法', [
  '一个人在台上对观众说话：第一人称，大白话，短句。别人的话用“他说”带出来，不写“甲：”，不写动作和舞台提示。',
  '每一行是一口气，一两句话。包袱放在行尾，最好笑的词放最后，抖完就换行。平均每30字要有一个笑点，大包袱后面追一两句。',
  '铺垫不泄底，抖完不解释。用具体的东西和人说的原话，少用形容词，不用网络流行语。观众只听一遍，别堆数字和弯弯绕。',
  '演员对自己的毛病一本正经，越辩越露馅。不讲道理，不煽情，最后一句是笑点。',
]);

export function outlineBlock(outline: Outline): string {
  return block('大纲', [
    `毛病：${outline.flaw}`,
    `禁用的烂梗：${outline.bannedJokes.join('；')}`,
    `可用的细节：${outline.details.join('；')}`,
    ...outline.sections.map(
      (section) => `#${section.id}（约${section.characters}字）${describeSection(section)}`,
    ),
  ]);
}

function describeSection({ premise, tension, bridge, bridgeKind, reveal }: SectionPlan): string {
  if (bridge === '') return premise;
  const kind = bridgeKind === BridgeKind.BACKDOOR ? '暗桥' : '明桥';
  return `${premise}｜升级：${tension}｜${kind}：${bridge}｜揭开：${reveal}`;
}

export function callbackRule({ words, plantSectionId, landSectionId }: Callback): string {
  return `在${plantSectionId}里随口埋下“${words}”，在${landSectionId}里一字不差地再说出来。`;
}
