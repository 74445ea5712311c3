import { Effort, type Inputs, type Script, Task } from '@openmic/protocol';
import { writer } from '@openmic/writer';
import { type Example, exampleOf, questionOf } from './example.ts';

/** A finished set as the reply to the writer's question for a whole one. Nothing if the writer would refuse it. */
export async function scriptExample(
  inputs: Inputs<Task.WRITE>,
  script: Script,
): Promise<Example | undefined> {
  const brief = { ...inputs.brief, effort: Effort.MEDIUM };
  const question = await questionOf('script', async (turn) =>
    writer.handlers[Task.WRITE]?.({ ...inputs, brief }, turn),
  );
  const positionsOf = (jokeIds: string[]): number[] =>
    inputs.materials.items.flatMap(({ jokeId }, index) => (jokeIds.includes(jokeId) ? [index + 1] : []));
  return exampleOf('script', question, {
    // A show does not keep the notes that its writer made first. A section's last line is its surest joke.
    jokes: script.sections.flatMap(({ lines }) => lines.slice(-1)),
    sections: Object.fromEntries(
      script.sections.map(({ id, lines, jokeIds }) => [id, { lines, materials: positionsOf(jokeIds) }]),
    ),
    plant: script.callbacks[0]?.words,
  });
}
