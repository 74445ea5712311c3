import { frequentSimplifiedCharacters, frequentTraditionalCharacters } from '../common-characters.ts';

/** Fewer characters than this say too little about the whole. */
const leastEvidence = 20;
const sampleLength = 20_000;

/** Chinese bytes read as Latin-1 or Windows-1252: å¤§å®¶ or ´ó¼ÒºÃ. */
const westernRun = /[À-ÿ][\u0080-\u02dc\u2013-\u203a€™]{5,}/g;

/**
 * Whether Chinese text was opened in the wrong encoding and then saved, which leaves a valid file of nonsense.
 * It goes by the bulk of the text, so a joke may still quote 锟斤拷.
 */
export function isGarbled(text: string): boolean {
  const sample = text.slice(0, sampleLength);
  const count = (pattern: RegExp): number => sample.match(pattern)?.join('').length ?? 0;
  const han = sample.match(/\p{Script=Han}/gu) ?? [];
  const rare = han.filter(
    (character) =>
      !frequentSimplifiedCharacters().has(character) && !frequentTraditionalCharacters().has(character),
  );
  const exceeds = (amount: number, limit: number): boolean => amount >= leastEvidence && amount > limit;
  return (
    exceeds(count(westernRun), han.length) ||
    exceeds(rare.length, han.length / 2) ||
    exceeds(count(/锟斤拷/g), han.length / 2) ||
    (han.length === 0 && exceeds(count(/\?{2,}/g), count(/\S/g) / 4))
  );
}
