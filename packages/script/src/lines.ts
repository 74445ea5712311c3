import { countCharacters } from '@openmic/markup';
import type { Callback, Script, Section } from '@openmic/protocol';

export interface NumberedLine {
  /** Counted from 1 through the whole set. Prompts and replies use this number. */
  number: number;
  sectionId: string;
  /** Counted from 1 within the section. */
  line: number;
  text: string;
}

export function numberLines(script: Pick<Script, 'sections'>): NumberedLine[] {
  return script.sections
    .flatMap((section) =>
      section.lines.map((text, index) => ({ sectionId: section.id, line: index + 1, text })),
    )
    .map((line, index) => ({ ...line, number: index + 1 }));
}

export function charactersIn(sections: readonly Pick<Section, 'lines'>[]): number {
  return countCharacters(sections.flatMap((section) => section.lines).join('\n'));
}

export function says(section: Pick<Section, 'lines'> | undefined, words: string): boolean {
  return words !== '' && section !== undefined && section.lines.some((line) => line.includes(words));
}

/** The ids of the sections that should say the callback's words and do not. */
export function missingEnds(script: Pick<Script, 'sections'>, callback: Callback): string[] {
  return [callback.plantSectionId, callback.landSectionId].filter(
    (id) =>
      !says(
        script.sections.find((section) => section.id === id),
        callback.words,
      ),
  );
}
