import { checkSet } from '@openmic/checks';
import { parseMarkup } from '@openmic/markup';
import type { Brief, Script } from '@openmic/protocol';
import { acceptedSeconds, charactersIn, charactersPerSecond, markUp, missingEnds } from '@openmic/script';

/** Whether code finds nothing more wrong with `after` than with `before`: in callbacks, in length or by any check. */
export function isNoWorse(after: Script, before: Script, brief: Brief): boolean {
  const [now, earlier] = [faults(after, brief), faults(before, brief)];
  const count = (rules: string[], rule: string): number => rules.filter((other) => other === rule).length;
  return (
    secondsOutside(after, brief) <= secondsOutside(before, brief) &&
    now.every((rule) => count(now, rule) <= count(earlier, rule))
  );
}

function faults(script: Script, { avoid }: Brief): string[] {
  return [
    ...script.callbacks.flatMap((callback) => missingEnds(script, callback)),
    ...checkSet(parseMarkup(markUp(script)), { avoid }).map(({ rule }) => rule),
  ];
}

function secondsOutside({ sections }: Script, brief: Brief): number {
  const { minSeconds, maxSeconds } = acceptedSeconds(brief);
  const seconds = charactersIn(sections) / charactersPerSecond;
  return Math.max(0, minSeconds - seconds, seconds - maxSeconds);
}
