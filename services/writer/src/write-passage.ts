import { isUnusableReply, type TurnContext } from '@openmic/actor';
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

/** One call for lines. */
interface Request {
  /** One for each line. */
  openings: string[];
  characters: number;
  /** The line that they continue from. */
  after?: string | undefined;
  /** A cold model would give the same refused lines again. */
  hot?: boolean;
}

/** What was asked for before the passage's turn came. */
export interface HeadStart {
  /** The reply to its own first call, if that has been made. */
  drafts?: string[] | undefined;
  /** The openings that later sections already use. */
  reserved: string[];
}

/**
 * At least one line from a small model, which cannot count and tends to copy itself: code asks for more until the
 * budget is met, and drops the lines that QA's checks would refuse.
 */
export async function writePassage(
  passage: Passage,
  turn: TurnContext,
  headStart: HeadStart = { reserved: [] },
): Promise<string[]> {
  const { brief, before, taken, characters, words } = passage;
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
    const openings = openingsFor(
      { ...passage, characters: missing, words: owed ? words : undefined },
      current.length + dropped.length,
      [...said, ...dropped, ...headStart.reserved],
    );
    // The budget may have shrunk since the head start was asked for.
    const early = calls === 0 ? headStart.drafts?.slice(0, openings.length) : undefined;
    const request = { openings, characters: missing, after: current.at(-1), hot: barrenCalls > 0 };
    const drafts = early ?? (await draftLines(passage, request, turn));
    const fresh = freshLines(drafts, said, brief.avoid);
    lines.push(...fresh);
    dropped.push(...drafts.filter((line) => !fresh.includes(line)));
    if (fresh.length === 0) barrenCalls += 1;
  }
  return lines.length > 0 ? lines : [lastResort(dropped)];
}

/** Whether a budget is so large that its first call asks for as many lines as any call does. */
export function fillsACall(characters: number): boolean {
  return linesAtOnce(characters) === mostLinesAtOnce;
}

function linesAtOnce(characters: number): number {
  return Math.min(mostLinesAtOnce, Math.max(1, Math.round(characters / typicalLineCharacters)));
}

/** How each line of one call starts, when `position` lines of its section come before. */
export function openingsFor(
  { brief, kind, characters, words }: Pick<Passage, 'brief' | 'kind' | 'characters' | 'words'>,
  position: number,
  said: string[],
): string[] {
  const count = linesAtOnce(characters);
  const openings = nextOpenings({ kind, position, said, avoid: brief.avoid }, count);
  return words === undefined ? openings : openings.with(Math.min(1, count - 1), words);
}

export async function draftLines(
  passage: Pick<Passage, 'brief' | 'persona' | 'task'>,
  { openings, characters, after, hot = false }: Request,
  turn: TurnContext,
): Promise<string[]> {
  const { temperature } = passage.brief;
  // A small model tells again whatever it is shown, so it sees only the line that it continues from.
  const context = block('上一句', [after]);
  const reply = await turn
    .ask({
      name: 'section',
      ...prompt(
        [stageBlock(passage), context, passage.task],
        linesReply(openings, characters / openings.length),
      ),
      temperature: hot ? Math.max(temperature, 0.8) : temperature,
      maxTokens: 100 + openings.length * 150,
      streamKey: 'lines',
    })
    .catch(noLinesIfUnusable);
  return cleanLines(Object.values(reply.lines).map(withoutStrayQuote));
}

/** The sections so far are the slowest work of a show, and one bad reply must not cost them. */
function noLinesIfUnusable(error: unknown): { lines: Record<string, string> } {
  if (isUnusableReply(error)) return { lines: {} };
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
