import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { ensureMicromamba } from './micromamba.ts';
import { runProgram } from './run-program.ts';
import { serve, testWorkshop } from './test-workshop.ts';

const program = '#!/bin/sh\necho ready\n';
const checksum = createHash('sha256').update(program).digest('hex');

test('downloads a micromamba that runs, once', async () => {
  let requests = 0;
  const release = await serve((request, response) => {
    requests++;
    response.end(request.url!.endsWith('.sha256') ? `${checksum}\n` : program);
  });
  const workshop = await testWorkshop();
  await ensureMicromamba(workshop, '', release);
  expect(await runProgram(await ensureMicromamba(workshop, '', release), [])).toBe('ready\n');
  expect(requests).toBe(2);
});

test('refuses a damaged micromamba, and says what to install instead', async () => {
  const release = await serve((request, response) =>
    response.end(request.url!.endsWith('.sha256') ? checksum : 'damaged'),
  );
  await expect(ensureMicromamba(await testWorkshop(), 'Install ffmpeg.', release)).rejects.toMatchObject({
    code: 'download-corrupt',
    hint: 'Install ffmpeg.',
  });
});
