import type { TurnContext } from '@openmic/actor';
import { OpenMicError } from '@openmic/errors';
import { block, prompt, stageBlock } from '@openmic/prompting';
import type { Brief, Persona, Section, SectionKind } from '@openmic/protocol';
import { charactersIn, says } from '@openmic/script';
import { freshLines } from './fresh-lines.ts';
import { cleanLines } from './lines.ts';
import { linesReply } from './lines-reply.ts';
import { nextOpenings } from './openings.ts';

export interface Passage {
  brief: Brief;
  persona: Persona;
  kind: SectionKind;
  /** The set up to this point. The passage continues its last section. */
  before: Section[];
  /** Lines that it may not repeat, besides those before it: later ones, and those it replaces. */
  taken: string[];
  /** What the passage is about. */
  task: string;
  characters: number;
  /** Planted words that one of its lines has to say. */
  words?: string | undefined;
}

const typicalLineCharacters = 30;
const mostLinesAtOnce = 6;
/** The next section makes up this share of a budget more cheaply than another call would. */
const toleratedShortfall = 0.25;
/** A call is barren when none of its lines could be kept. */
const mostBarrenCalls = 3;
const mostCallsForWords = 3;

/**
 * At least one line from a small model, which cannot count and tends to copy itself: code asks for more until the
 * budget is met, and drops the lines that QA's checks would refuse.
 */
export async function writePassage(passage: Passage, turn: TurnContext): Promise<string[]> {
  const { brief, kind, before, taken, characters, words } = passage;
  const lines: string[] = [];
  const dropped: string[] = [];
  for (let calls = 0, barrenCalls = 0; barrenCalls < mostBarrenCalls; calls++) {
    const missing = characters - charactersIn([{ lines }]);
    const owed = words !== undefined && !says({ lines }, words) && calls < mostCallsForWords;
    const enough = missing < Math.max(typicalLineCharacters, characters * toleratedShortfall);
    if (lines.length > 0 && enough && !owed) break;

    const earlier = before.slice(0, -1).flatMap((section) => section.lines);
    const current = [...(before.at(-1)?.lines ?? []), ...lines];
    const said = [...earlier, ...current, ...taken];
    const count = Math.min(mostLinesAtOnce, Math.max(1, Math.round(missing / typicalLineCharacters)));
    const openings = nextOpenings(
      { kind, position: current.length + dropped.length, said: [...said, ...dropped], avoid: brief.avoid },
      count,
    );
    if (owed) openings[Math.min(1, count - 1)] = words;

    // A small model tells again whatever it is shown, so it sees only the line that it continues from.
    const context = block('上一句', current.slice(-1));
    const reply = await turn
      .ask({
        name: 'section',
        ...prompt([stageBlock(passage), context, passage.task], linesReply(openings, missing / count)),
        // A cold model would give the same refused lines again.
        temperature: barrenCalls === 0 ? brief.temperature : Math.max(brief.temperature, 0.8),
        maxTokens: 100 + count * 150,
        streamKey: 'lines',
      })
      .catch(noLinesIfUnusable);
    const drafts = cleanLines(Object.values(reply.lines).map(withoutStrayQuote));
    const fresh = freshLines(drafts, said, brief.avoid);
    lines.push(...fresh);
    dropped.push(...drafts.filter((line) => !fresh.includes(line)));
    if (fresh.length === 0) barrenCalls += 1;
  }
  return lines.length > 0 ? lines : [lastResort(dropped)];
}

/** The sections so far are the slowest work of a show, and one bad reply must not cost them. */
function noLinesIfUnusable(error: unknown): { lines: Record<string, string> } {
  if (error instanceof OpenMicError && ['invalid-reply', 'reply-cut-off'].includes(error.code))
    return { lines: {} };
  throw error;
}

/** A small model often closes its JSON string with a Chinese quotation mark first. */
function withoutStrayQuote(line: string): string {
  return line.includes('“') ? line : line.replaceAll('”', '');
}

/** A poor line costs a finding by QA; an empty section would cost the whole set. */
function lastResort(dropped: string[]): string {
  const line = dropped.at(-1);
  if (line !== undefined) return line;
  throw new OpenMicError('invalid-reply', `The model wrote nothing to say in ${mostBarrenCalls} attempts.`, {
    hint: 'Try again, or choose a stronger model with `openmic setup`.',
  });
}
