import type { Handler } from '@openmic/actor';
import { block, materialsBlock, prompt, stageBlock } from '@openmic/prompting';
import { type Brief, type Callback, Effort, type Script, type Task } from '@openmic/protocol';
import { charactersIn, charactersPerSecond, missingEnds, targetCharacters } from '@openmic/script';
import { callbackRule, craft, outlineBlock } from './blocks.ts';
import { replanted, type SectionsReply, sectionsReply, shapeProblem, toSections } from './sections-reply.ts';
import { writeInOrder } from './write-in-order.ts';

const task = (characters: number): string =>
  `你是编剧。用一个人的口气把整篇写出来，全篇约${characters}字（不算标点）。备选包袱挑顺的用，可以改，接不上就扔；素材只借思路，不借句子。段与段之间要接得上话。写完默读一遍，把最弱的三句换掉再交。`;

/** The whole set, in one voice. */
export const write: Handler<Task.WRITE> = async (inputs, turn) => {
  const { brief, outline, materials, pitches } = inputs;
  if (brief.effort === Effort.LOW) return writeInOrder(inputs, turn);

  const ids = outline.sections.map(({ id }) => id);
  const characters = targetCharacters(brief);
  const chosen = block(
    '备选包袱',
    pitches.flatMap(({ sectionId, jokes }) => [`#${sectionId}`, ...jokes]),
  );
  const instructions = task(characters) + outline.callbacks.map(callbackRule).join('');
  const toScript = (draft: SectionsReply): Script => {
    const sections = toSections(draft, outline, materials);
    const lands = (callback: Callback): boolean => missingEnds({ sections }, callback).length === 0;
    return { sections, callbacks: replanted(draft, outline.callbacks, lands) };
  };
  const reply = await turn.ask({
    name: 'script',
    ...prompt(
      [stageBlock(inputs), craft, outlineBlock(outline), materialsBlock(materials), chosen, instructions],
      sectionsReply(ids),
    ),
    temperature: brief.temperature,
    maxTokens: 1000 + characters * 3,
    streamKey: 'lines',
    // On the last attempt a flawed set is kept: QA will name its faults, and a revision costs less than a failure.
    check: (draft, { last }) => shapeProblem(draft) ?? (last ? undefined : flaw(toScript(draft), brief)),
  });
  return toScript(reply);
};

function flaw(script: Script, brief: Brief): string | undefined {
  const written = charactersIn(script.sections);
  const seconds = written / charactersPerSecond;
  if (seconds < brief.minSeconds * 0.8 || seconds > brief.maxSeconds * 1.2) {
    return `全篇现在${written}字，要写到约${targetCharacters(brief)}字。`;
  }
  const broken = script.callbacks.find((callback) => missingEnds(script, callback).length > 0);
  return broken && callbackRule(broken);
}
