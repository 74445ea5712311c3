import type { Script } from '@openmic/protocol';
import { charactersIn, type NumberedLine, numberLines } from './lines.ts';

export type CallbackStatus = 'landed' | 'not-planted' | 'not-landed' | 'out-of-order' | 'too-close';

export interface LedgerEntry {
  words: string;
  status: CallbackStatus;
  /** The first line of the planned section that says the words. */
  plant: NumberedLine | undefined;
  /** The last line of the planned section that says the words. */
  landing: NumberedLine | undefined;
  /** Spoken between the two; absent unless both are there, in order. */
  charactersApart: number | undefined;
}

/** With less of the set than this between its ends, nobody has had time to forget the words: it is a tag. */
const leastShareApart = 0.1;

/** One entry for each of the script's callbacks, in order. It is read from the lines, so it cannot disagree with them. */
export function callbackLedger(script: Script): LedgerEntry[] {
  const lines = numberLines(script);
  return script.callbacks.map(({ words, plantSectionId, landSectionId }) => {
    const saying = lines.filter(({ text }) => words !== '' && text.includes(words));
    const plant = saying.find(({ sectionId }) => sectionId === plantSectionId);
    const landing = saying.findLast(({ sectionId }) => sectionId === landSectionId);
    const entry = { words, plant, landing, charactersApart: undefined };
    if (!plant) return { ...entry, status: 'not-planted' };
    if (!landing) return { ...entry, status: 'not-landed' };
    if (landing.number < plant.number) return { ...entry, status: 'out-of-order' };
    const between = lines.slice(plant.number, landing.number - 1).map(({ text }) => text);
    const charactersApart = charactersIn([{ lines: between }]);
    const isClose = charactersApart < charactersIn(script.sections) * leastShareApart;
    return { ...entry, charactersApart, status: isClose ? 'too-close' : 'landed' };
  });
}
