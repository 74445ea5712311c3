import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const report = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify([process.pid, process.execArgv])))`;

/** With no settings, a service ends at once. */
function ending(...args: string[]): { samePid: boolean; flags: string[]; stderr: string } {
  const { pid, stdout, stderr } = spawnSync(
    process.execPath,
    ['--no-warnings', '--import', report, join(import.meta.dirname, 'main.ts'), ...args],
    { encoding: 'utf8', cwd: import.meta.dirname, env: { OPENMIC_PREFIX: 'not a prefix' } },
  );
  const [endedAs, flags] = JSON.parse(stdout);
  return { samePid: endedAs === pid, flags, stderr };
}

test("a chat agent runs with V8's frugal flags, in the process that was started, with its settings", () => {
  expect(ending('serve', 'writer')).toEqual({
    samePid: true,
    flags: expect.arrayContaining(['--optimize-for-size', '--no-warnings']),
    stderr: expect.stringContaining('OPENMIC_PREFIX'),
  });
});

test('the renderer keeps the optimising compilers', () => {
  expect(ending('serve', 'render').flags).toEqual(['--no-warnings', '--import', report]);
});
