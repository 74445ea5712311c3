import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withLock } from './lock.ts';
import { testWorkshop } from './test-workshop.ts';

test('lets one holder work at a time', async () => {
  const workshop = await testWorkshop();
  const events: string[] = [];
  const work = async () => {
    events.push('start');
    await sleep(150);
    events.push('end');
  };
  await Promise.all([1, 2, 3].map(() => withLock('model', workshop, work)));
  expect(events.join(' ')).toBe('start end start end start end');
});

test('waits for another process, and takes over when that is killed', async () => {
  const workshop = await testWorkshop();
  const holder = spawn(process.execPath, [
    '--eval',
    `import(process.argv[1]).then(({ withLock }) => withLock('model', { cacheDirectory: process.argv[2] },
      () => new Promise((done) => { console.log('held'); setTimeout(done, 1e6); })))`,
    join(import.meta.dirname, 'lock.ts'),
    workshop.cacheDirectory,
  ]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const killedBeforeEntry = withLock('model', workshop, async () => holder.killed);
  await vi.waitUntil(() => workshop.notices.length > 0, 60_000);
  holder.kill('SIGKILL');
  expect(await killedBeforeEntry).toBe(true);
  expect(workshop.notices).toEqual(['Waiting for another OpenMic process that is preparing model.']);
});

test('stops waiting when cancelled, and is free again after its work fails', async () => {
  const workshop = await testWorkshop();
  const cancel = new AbortController();
  const waiter = { ...workshop, signal: cancel.signal, notify: () => cancel.abort(new Error('cancelled')) };
  await expect(withLock('model', workshop, () => withLock('model', waiter, async () => 1))).rejects.toThrow(
    'cancelled',
  );
  expect(await withLock('model', workshop, async () => 2)).toBe(2);
});

test('names OPENMIC_CACHE when the cache cannot be created', async () => {
  const workshop = await testWorkshop();
  const cacheDirectory = join(workshop.cacheDirectory, 'a file');
  await writeFile(cacheDirectory, '');
  await expect(withLock('model', { ...workshop, cacheDirectory }, async () => 1)).rejects.toMatchObject({
    code: 'cache-unwritable',
    hint: expect.stringContaining('OPENMIC_CACHE'),
  });
});
