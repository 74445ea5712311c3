import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings, type Settings } from './load-settings.ts';
import { withOverlay } from './overlay.ts';

async function overlaid(env: Record<string, string>, text: string): Promise<Settings> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'openmic-test-'));
  await writeFile(join(folder.path, 'own.env'), text);
  return withOverlay(loadSettings({ env, directory: folder.path }), join(folder.path, 'own.env'));
}

const shared = { OPENAI_API_KEY: 'sk-shared', OPENMIC_MODEL: 'big' };
const other = 'http://127.0.0.1:1/v1';

test('another server gets neither the old key nor the old model, and serves every role', async () => {
  const env = { ...shared, OPENMIC_QA_BASE_URL: 'http://127.0.0.1:2/v1' };
  const { endpoints } = await overlaid(env, `OPENAI_BASE_URL=${other}`);
  expect([endpoints.writer, endpoints.qa]).toEqual([{ baseUrl: other }, { baseUrl: other }]);
});

test('a writer of its own leaves the other roles as they were, and its key is a secret', async () => {
  const { endpoints, secrets } = await overlaid(
    shared,
    `OPENMIC_WRITER_BASE_URL=${other}\nOPENMIC_WRITER_MODEL=tuned\nOPENMIC_WRITER_API_KEY=sk-own`,
  );
  expect(endpoints.writer).toEqual({ baseUrl: other, model: 'tuned', apiKey: 'sk-own' });
  expect(endpoints.qa).toMatchObject({ model: 'big', apiKey: 'sk-shared' });
  expect(secrets).toEqual(['sk-shared', 'sk-own']);
});

test('another model on the same server keeps the key', async () => {
  const { endpoints } = await overlaid(shared, 'OPENMIC_MODEL=small');
  expect(endpoints.writer).toMatchObject({ model: 'small', apiKey: 'sk-shared' });
});
