import type { TurnContext } from '@openmic/actor';
import { block, prompt, stageBlock, text } from '@openmic/prompting';
import type { Brief, Outline, Persona } from '@openmic/protocol';
import { charactersIn } from '@openmic/script';
import { z } from 'zod';
import { cleanLines } from './lines.ts';

export interface SectionJob {
  brief: Brief;
  persona: Persona;
  outline: Outline;
  /** The lines that come before this section. */
  before: string[];
  /** The lines that come after it, when it is rewritten. */
  after: string[];
  /** What this section is to do. */
  task: string;
  characters: number;
  /** Words that the section has to say. */
  mustSay: string | undefined;
  /** Lines that it may not say. */
  banned: string[];
}

const typicalJokeCharacters = 45;
const mostCalls = 4;

/** One section from a small model, which cannot count: code asks for more jokes until the budget is met. */
export async function writeSection(job: SectionJob, turn: TurnContext): Promise<string[]> {
  const lines: string[] = [];
  for (let call = 0; call < mostCalls; call++) {
    const missing = job.characters - charactersIn([{ lines }]);
    if (lines.length > 0 && missing < typicalJokeCharacters / 2) break;
    const count = Math.min(4, Math.max(1, Math.round(missing / typicalJokeCharacters)));
    const reply = z.object({
      jokes: z.array(z.object({ setup: text('铺垫'), punchline: text('包袱') })).length(count),
    });
    const { jokes } = await turn.ask({
      name: 'section',
      ...prompt([stageBlock(job), block('已经讲了', [...job.before, ...lines]), job.task], reply),
      temperature: job.brief.temperature,
      maxTokens: 200 + count * 150,
      streamKey: 'lines',
    });
    lines.push(...cleanLines(jokes.flatMap(({ setup, punchline }) => [setup, punchline])));
  }
  return lines;
}
