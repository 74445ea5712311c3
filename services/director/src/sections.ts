import { type Brief, SectionKind, SectionPlan } from '@openmic/protocol';
import { targetCharacters, targetSeconds } from '@openmic/script';

/** Each part's share of the set. The bits divide theirs equally. */
const shares = { hook: 0.12, bits: 0.68, callback: 0.13, closing: 0.07 };

export function bitCount(brief: Brief): number {
  return targetSeconds(brief) < 150 ? 2 : 3;
}

interface Premises {
  hook?: string;
  bits: Partial<SectionPlan>[];
  callback?: string;
  closing?: string;
}

/** The set's sections in order, each with its character budget. Code does the arithmetic, not the model. */
export function planSections(brief: Brief, { hook, bits, callback, closing }: Premises): SectionPlan[] {
  const budget = (share: number): number => Math.round(targetCharacters(brief) * share);
  return [
    { id: 'hook', kind: SectionKind.HOOK, title: '开场', premise: hook, characters: budget(shares.hook) },
    ...bits.map((bit, index) => ({
      ...bit,
      id: `bit${index + 1}`,
      kind: SectionKind.BIT,
      title: bit.title || `第${index + 1}段`,
      characters: budget(shares.bits / bits.length),
    })),
    {
      id: 'callback',
      kind: SectionKind.CALLBACK,
      title: '回扣',
      premise: callback,
      characters: budget(shares.callback),
    },
    {
      id: 'closing',
      kind: SectionKind.CLOSING,
      title: '收尾',
      premise: closing,
      characters: budget(shares.closing),
    },
  ].map((section) => SectionPlan.fromPartial(section));
}
