import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { runProgram } from './run-program.ts';

const sleeper = ['-c', 'echo $$; exec sleep 1000'];

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('passes arguments as they are', async () => {
  const text = `租房 "$HOME" 'a'; *`;
  expect(await runProgram('printf', ['%s', text])).toBe(text);
});

test('reports a failure with the end of the output and no credentials', async () => {
  const failing = runProgram('sh', ['-c', 'echo cannot reach https://me:secret@mirror.example >&2; exit 3'], {
    hint: 'Retry.',
  });
  await expect(failing).rejects.toMatchObject({
    message: 'sh failed with status 3.\ncannot reach https://***@mirror.example',
    hint: 'Retry.',
  });
});

test('stops the program when cancelled', async () => {
  const cancel = new AbortController();
  let pid = 0;
  const onOutput = (text: string) => {
    pid ||= Number(text);
    cancel.abort(new Error('cancelled'));
  };
  await expect(runProgram('sh', sleeper, { signal: cancel.signal, onOutput })).rejects.toThrow('cancelled');
  expect(isRunning(pid)).toBe(false);
});

test('leaves no program behind when its own process is killed', async () => {
  const parent = spawn(process.execPath, [
    '--eval',
    `import(process.argv[1]).then(({ runProgram }) => runProgram('sh', ${JSON.stringify(sleeper)}, { onOutput: console.log }))`,
    join(import.meta.dirname, 'run-program.ts'),
  ]);
  const pid = Number(await once(parent.stdout, 'data'));
  expect(isRunning(pid)).toBe(true);
  parent.kill('SIGKILL');
  await vi.waitUntil(() => !isRunning(pid), 60_000);
});
