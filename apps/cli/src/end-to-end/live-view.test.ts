import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { changed } from '@openmic/testing';
import { make, startCreator } from './creator.ts';
import { hold } from './hold.ts';

/** What a terminal shows after this output, scrollback included, without the spaces and breaks of wrapping. */
async function screenOf(output: string, columns: number): Promise<string> {
  const terminal = new xterm.Terminal({
    cols: columns || 80,
    rows: 24,
    convertEol: true,
    allowProposedApi: true,
  });
  await new Promise<void>((done) => terminal.write(output, done));
  const { active } = terminal.buffer;
  const lines = Array.from({ length: active.length }, (_, row) =>
    active.getLine(row)!.translateToString(true),
  );
  terminal.dispose();
  return squeezed(lines.join(''));
}

const squeezed = (text: string): string => text.replaceAll(/\s/g, '');
const withoutTimes = (text: string): string => text.replaceAll(/\((about|measuring).*?\)/g, '');

test.each([100, 40, 16, 0])(
  'a terminal of %i columns shows the agent, round, words and time left, and ends as clean as a log',
  async (columns) => {
    const held = hold();
    await using creator = await startCreator({ cues: held.wait });
    let output = '';
    const outcome = creator.run(make('租房', '--out', 'out'), {
      columns,
      onStderr: (chunk) => (output += chunk),
    });
    await held.reached;
    await expect
      .poll(() => screenOf(output, columns), { timeout: 60_000 })
      .toMatch(/^[^▸]*备用钥匙[^▸]*▸Round1\/3·coach:[^▸]*left$/);
    held.release();
    const { json, stderr } = await outcome;

    const logged = await creator.run(make('租房', '--out', 'out'));
    expect(logged.stderr).not.toMatch(/(?!\n)\p{Cc}/u);
    expect(withoutTimes(await screenOf(stderr, columns))).toBe(
      withoutTimes(squeezed(logged.stderr.replaceAll(logged.json.id, json.id))),
    );
  },
);

test('control characters from a model do not reach the terminal', async () => {
  await using creator = await startCreator({ persona: changed({ speaker: '租客\u001b[2J\r' + '一枚' }) });
  const { stderr } = await creator.run(make());
  expect(stderr).toContain('租客');
  expect(stderr).not.toMatch(/(?!\n)\p{Cc}/u);
});
