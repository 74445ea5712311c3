import { countCharacters, type Finding, type Performance } from '@openmic/markup';
import { isJoke } from './spoken-lines.ts';

/** In spoken characters: about 35 s. */
const longestSetup = 150;
const fewestLaughsPerMinute = 3;
/** A shorter script may be a single joke. */
const secondsThatShowDensity = 60;

/** The words from one laugh to the next. */
interface Stretch {
  firstLine: number;
  lastLine: number;
  characters: number;
  endsInLaugh: boolean;
}

/** `long-setup` and `low-density`. Only marks show where the laughs are, so a script with none gets neither. */
export function checkLaughs(performance: Performance, seconds: number): Finding[] {
  const stretches = stretchesOf(performance);
  const jokes = stretches.filter(({ endsInLaugh }) => endsInLaugh);
  if (jokes.length === 0) return [];

  const findings = jokes
    .filter(({ characters }) => characters > longestSetup)
    .map(({ firstLine, lastLine, characters }) => ({
      rule: 'long-setup',
      line: firstLine,
      message: `${characters} characters pass before the laugh on line ${lastLine}. Cut the setup to what the punchline needs, under ${longestSetup}, or put a joke in the middle.`,
    }));
  const [driest] = stretches.toSorted((one, other) => other.characters - one.characters);
  const needed = Math.floor((seconds / 60) * fewestLaughsPerMinute);
  if (driest && seconds >= secondsThatShowDensity && jokes.length < needed) {
    findings.push({
      rule: 'low-density',
      line: driest.firstLine,
      message: `The set marks ${((jokes.length * 60) / seconds).toFixed(1)} laughs a minute, under ${fewestLaughsPerMinute}. Add or mark at least ${needed - jokes.length} more, starting here, where the wait is longest.`,
    });
  }
  return findings;
}

function stretchesOf(performance: Performance): Stretch[] {
  const stretches: Stretch[] = [];
  let open: Stretch | undefined;
  const laugh = (): void => {
    if (open) open.endsInLaugh = true;
    open = undefined;
  };
  const lines = performance.sections.flatMap((section) => section.lines);
  const marksLaughs = lines.some(
    ({ beat, parts }) => isJoke(beat) || parts.some(({ kind }) => kind === 'laughter'),
  );
  for (const { line, text, beat, parts } of marksLaughs ? lines : []) {
    let hasReaction = false;
    for (const part of parts) {
      if (part.kind === 'laughter' || part.kind === 'applause') {
        hasReaction = true;
        laugh();
      }
      const characters = part.kind === 'words' ? countCharacters(text.slice(part.start, part.end)) : 0;
      if (characters === 0) continue;
      if (!open)
        stretches.push((open = { firstLine: line, lastLine: line, characters: 0, endsInLaugh: false }));
      open.lastLine = line;
      open.characters += characters;
    }
    if (isJoke(beat) && !hasReaction) laugh();
  }
  return stretches;
}
