import { type Brief, Gender, type Materials, type Persona, type Script } from '@openmic/protocol';
import { numberLines } from '@openmic/script';
import { block, quote } from './prompt.ts';

export function briefBlock(brief: Brief): string {
  return block('演出', [
    `话题：${quote(brief.topic)}`,
    brief.style && `风格：${quote(brief.style)}`,
    brief.audience && `观众：${quote(brief.audience)}`,
    brief.avoid.length > 0 && `绝不提：${brief.avoid.map(quote).join('、')}`,
  ]);
}

/** The opening that every question after the first one shares. */
export function stageBlock({ brief, persona }: { brief: Brief; persona: Persona }): string {
  const card = block('人设', [
    `台上：${persona.gender === Gender.FEMALE ? '女' : '男'}，${persona.speaker}`,
    `台下：${persona.listeners}`,
    `爱听：${persona.preferences.join('；')}`,
    `口气：${persona.register}`,
    `禁区：${persona.taboos.join('；')}`,
  ]);
  return `${briefBlock(brief)}\n\n${card}`;
}

export function materialsBlock(materials: Materials): string {
  return block(
    '素材',
    materials.items.map(({ text }, index) => `${index + 1}. ${quote(text)}`),
  );
}

export function scriptBlock(script: Pick<Script, 'sections'>): string {
  return block(
    '稿子',
    numberLines(script).map(
      ({ number, line, sectionId, text }) => `${line === 1 ? `#${sectionId}\n` : ''}${number} ${text}`,
    ),
  );
}
