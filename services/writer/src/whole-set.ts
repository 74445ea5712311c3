import type { Brief, Callback, Script, Section } from '@openmic/protocol';
import { charactersIn, charactersPerSecond, missingEnds, says, targetCharacters } from '@openmic/script';
import { callbackRule } from './blocks.ts';
import { replanted } from './sections-reply.ts';

/** `callback` and `closing`. */
const endingSections = 2;

/** A set that was written in one reply. Its ledger follows the writer, who may plant other words, or elsewhere. */
export function wholeSet(sections: Section[], reply: { plant: string }, callbacks: Callback[]): Script {
  const locate = (callback: Callback): Callback | undefined => {
    if (missingEnds({ sections }, callback).length === 0) return callback;
    const plant = sections.slice(0, -endingSections).find((section) => says(section, callback.words));
    const landing = sections.slice(-endingSections).findLast((section) => says(section, callback.words));
    return plant && landing && { ...callback, plantSectionId: plant.id, landSectionId: landing.id };
  };
  return { sections, callbacks: replanted(reply, callbacks, locate) };
}

/** What is worth asking for the whole set again, in words for the model. */
export function setProblem(script: Script, brief: Brief): string | undefined {
  const written = charactersIn(script.sections);
  const seconds = written / charactersPerSecond;
  if (seconds < brief.minSeconds * 0.8 || seconds > brief.maxSeconds * 1.2) {
    return `全篇现在${written}字，要写到约${targetCharacters(brief)}字。`;
  }
  const broken = script.callbacks.find((callback) => missingEnds(script, callback).length > 0);
  return broken && callbackRule(broken);
}
