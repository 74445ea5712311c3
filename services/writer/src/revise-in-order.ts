import type { TurnContext } from '@openmic/actor';
import { quote } from '@openmic/prompting';
import {
  type Directive,
  DirectiveKind,
  type Inputs,
  type Rework,
  type Script,
  type Section,
  type Task,
} from '@openmic/protocol';
import { charactersIn, says } from '@openmic/script';
import { planPassage } from './plan-passage.ts';
import { writePassage } from './write-passage.ts';

type Revision = Inputs<Task.REVISE>;

/** In characters. A replaced line stays one line. */
const longestReplacement = 30;

/** A small model cannot copy a section and change a part, so code keeps the other lines and asks only for new ones. */
export async function reviseInOrder(inputs: Revision, ids: string[], turn: TurnContext): Promise<Script> {
  const callbacks = inputs.script.callbacks.filter(({ words }) => !isObjectedTo(words, inputs.rework));
  let { sections } = inputs.script;
  for (const section of inputs.script.sections.filter(({ id }) => ids.includes(id))) {
    const revised = await reviseSection({ ...inputs, script: { sections, callbacks } }, section, turn);
    sections = sections.map((other) => (other === section ? revised : other));
  }
  return { sections: sections.filter(({ id }) => ids.includes(id)), callbacks };
}

/** Planted words are forced into their lines, so they are given up when they may be the very thing at fault. */
function isObjectedTo(words: string, { note, directives }: Rework): boolean {
  return (
    note.includes(words) ||
    directives.some(({ kind, quote: line }) => kind === DirectiveKind.SAFETY && line.includes(words))
  );
}

async function reviseSection(inputs: Revision, section: Section, turn: TurnContext): Promise<Section> {
  const { script, rework } = inputs;
  const directives = rework.directives.filter(
    ({ kind, sectionId }) => sectionId === section.id && kind !== DirectiveKind.DELIVERY,
  );
  const whole = rework.note !== '' || directives.some((directive) => concernsEveryLine(directive, section));
  const { passage, jokeIds } = planPassage(inputs, section.id, script);
  const { words } = passage;

  let lines: string[] = [];
  const write = (characters: number, advice: string[], owed: string | undefined): Promise<string[]> =>
    writePassage(
      {
        ...passage,
        before: [...script.sections.slice(0, script.sections.indexOf(section)), { ...section, lines }],
        taken: [...passage.taken, ...script.sections.flatMap((other) => other.lines)],
        task: [passage.task, ...advice].join('\n'),
        characters,
        words: owed,
      },
      turn,
    );

  for (const line of whole ? [] : section.lines) {
    const edits = directives.filter((directive) => directive.quote === line).map(describeEdit);
    const owed = words !== undefined && line.includes(words) ? words : undefined;
    lines = [
      ...lines,
      ...(edits.length > 0 ? await write(Math.min(line.length, longestReplacement), edits, owed) : [line]),
    ];
  }

  const budget = directives.find(({ kind }) => kind === DirectiveKind.LENGTH)?.characters;
  const characters = budget ?? charactersIn([whole ? section : { lines }]);
  const excess = charactersIn([{ lines }]) - characters;
  if (excess > 0) {
    const shorter = shorten(lines, excess, words);
    // With no line to spare, the section is written anew to its budget.
    lines = shorter.length < lines.length ? shorter : [];
  }
  const owed = words !== undefined && !says({ lines }, words) ? words : undefined;
  if (excess < 0 || owed || lines.length === 0) {
    const advice = whole ? directives.map(({ edit }) => edit) : [];
    if (rework.note)
      advice.push(`原来是：${quote(section.lines.join(''))}`, `用户要求：${quote(rework.note)}`);
    lines = [...lines, ...(await write(Math.max(1, characters - charactersIn([{ lines }])), advice, owed))];
  }
  return { ...section, lines, jokeIds: whole ? jokeIds : section.jokeIds };
}

/** An unsafe line is not shown again, since a small model would copy it. */
function describeEdit({ kind, quote: line, edit }: Directive): string {
  return kind === DirectiveKind.SAFETY ? edit : `原句：${quote(line)}。${edit}`;
}

function concernsEveryLine({ kind, rule, quote: line }: Directive, { lines }: Section): boolean {
  return kind !== DirectiveKind.LENGTH && rule !== 'missing-callback' && !lines.includes(line);
}

/** Drops lines from the end, where the tags are, but never the first or one with the planted words. */
function shorten(lines: string[], excess: number, words: string | undefined): string[] {
  let left = excess;
  return lines
    .toReversed()
    .filter((line, index) => {
      if (left <= 0 || index === lines.length - 1 || (words !== undefined && line.includes(words)))
        return true;
      left -= charactersIn([{ lines: [line] }]);
      return false;
    })
    .toReversed();
}
