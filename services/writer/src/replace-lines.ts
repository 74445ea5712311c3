import type { Script } from '@openmic/protocol';
import { numberLines } from '@openmic/script';

/** What stands in place of one line, by its number in the whole set. No lines delete it. */
export interface Replacement {
  line: number;
  lines: string[];
}

/** Every line that is not named stays byte for byte. */
export function replaceLines(script: Script, replacements: readonly Replacement[]): Script {
  const numbered = numberLines(script);
  const sections = script.sections.map((section) => ({
    ...section,
    lines: numbered
      .filter(({ sectionId }) => sectionId === section.id)
      .flatMap(({ number, text }) => replacements.find(({ line }) => line === number)?.lines ?? [text]),
  }));
  return { ...script, sections };
}
