import { block, quote } from '@openmic/prompting';
import type { Candidate } from '@openmic/protocol';

export function candidatesBlock(candidates: Candidate[]): string {
  return block(
    '候选',
    candidates.map(({ text }, index) => `${index + 1}. ${quote(text)}`),
  );
}
