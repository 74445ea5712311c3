import { readFile, stat } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { startCreator } from './creator.ts';

test('with no endpoint, the small model, the embedder and the voice make a whole short show', async () => {
  await using creator = await startCreator();
  const env = {
    ...Object.fromEntries(Object.keys(creator.endpoint.env).map((name) => [name, undefined])),
    OPENAI_API_KEY: undefined,
    OPENMIC_CACHE: process.env.OPENMIC_CACHE,
    OPENMIC_LOCAL_MODEL: 'granite-4.0-350m',
  };
  let made = await creator.run(['make', '租房', '--minutes', '0.5', '--out', 'out', '--json'], { env });
  // A model this small sometimes gives no usable reply, or calls its own nonsense unsafe. A user would resume.
  for (let resumes = 0; made.code === 1 && resumes < 3; resumes++) {
    made = await creator.run(['resume', made.json.id, '--json'], { env });
  }
  expect(made.stderr).toMatch(/Done: (un)?approved/);
  expect(creator.asked()).toEqual([]);
  const models = made.json.stages.flatMap((stage: any) => stage.models);
  expect(models).toContain('granite-4.0-350m');
  expect(models.join()).toMatch(/kokoro/);

  const { durationMs, cues } = JSON.parse(await readFile('out/timeline.json', 'utf8'));
  expect(durationMs).toBeGreaterThan(15_000);
  expect(durationMs).toBeLessThan(75_000);
  const letters = (text: string): string => text.replaceAll(/^#.*|\P{Script=Han}/gmu, '');
  const voiced = cues.map((cue: any) => cue.text ?? '').join('\n');
  expect(letters(voiced)).toBe(letters(await readFile('out/script.txt', 'utf8')));
  expect((await stat('out/show.mp4')).size).toBeGreaterThan(500_000);
});
