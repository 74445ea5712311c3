import { quote } from '@openmic/prompting';
import {
  type Inputs,
  type Outline,
  type Script,
  SectionKind,
  SectionPlan,
  type Task,
} from '@openmic/protocol';
import type { Passage } from './write-passage.ts';

type Sources = Pick<Inputs<Task.WRITE>, 'brief' | 'persona' | 'outline' | 'materials'>;

/**
 * What a small model is told about one section: it follows one short instruction better than the whole outline.
 * Each bit borrows one material that no other has, so that a withdrawn joke is traced to its section.
 */
export function planPassage(
  { brief, persona, outline, materials }: Sources,
  sectionId: string,
  { sections, callbacks }: Script,
): { passage: Omit<Passage, 'before' | 'characters'>; jokeIds: string[] } {
  const plan = outline.sections.find(({ id }) => id === sectionId) ?? SectionPlan.create();
  const borrowed = sections.filter(({ id }) => id !== sectionId).flatMap(({ jokeIds }) => jokeIds);
  const material = materials.items.find(
    ({ jokeId }) => plan.kind === SectionKind.BIT && !borrowed.includes(jokeId),
  );
  const words = callbacks.find(
    ({ plantSectionId, landSectionId }) => plantSectionId === sectionId || landSectionId === sectionId,
  )?.words;
  const idea = material ? `可借的思路：${quote(material.text)}\n` : '';
  return {
    passage: {
      brief,
      persona,
      kind: plan.kind,
      taken: material ? [material.text] : [],
      task: `${idea}你是台上的演员，${subject(outline, plan, words)}。说大白话，要具体、夸张、好笑。`,
      words,
    },
    jokeIds: material ? [material.jokeId] : [],
  };
}

function subject(
  { flaw }: Outline,
  { kind, premise, bridge }: SectionPlan,
  words: string | undefined,
): string {
  if (kind === SectionKind.HOOK) return `开场，就着话题嘲笑自己${flaw}`;
  if (kind === SectionKind.CALLBACK) return `讲一件${words ?? '自己的毛病'}惹出的新笑话`;
  if (kind === SectionKind.CLOSING) return `收尾，说说自己${flaw}的最新下场，不讲道理`;
  return `讲一件新的糗事：${premise}。结局：${bridge}`;
}
