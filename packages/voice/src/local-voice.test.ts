import { mkdtempDisposable, readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadLocalVoice } from './index.ts';
import { Engine } from './kokoro/engine.ts';

test('refuses an unknown voice before any download, and lists the known ones', async () => {
  await using cache = await mkdtempDisposable(join(tmpdir(), 'openmic-voice-'));
  const notify = vi.fn();
  const workshop = { cacheDirectory: cache.path, hubUrl: '', notify, progress: notify };

  await expect(loadLocalVoice('../af_heart', workshop)).rejects.toMatchObject({
    code: 'bad-input',
    hint: expect.stringContaining('zf_xiaoxiao'),
  });
  expect(notify).not.toHaveBeenCalled();
  expect(await readdir(cache.path)).toEqual([]);
});

test('reports a model file that is not a model', async () => {
  const request = { tokens: [0, 0], style: new Float32Array(256), speed: 1 };
  await expect(new Engine(import.meta.filename).run(request)).rejects.toMatchObject({ code: 'voice-failed' });
});
