import { startScriptedEndpoint } from '@openmic/testing';
import { expect, test } from 'vitest';
import { listModels } from './index.ts';

test('lists what the server offers', async () => {
  await using server = await startScriptedEndpoint(() => ({ json: {} }));
  expect(await listModels({ baseUrl: server.baseUrl })).toEqual(['scripted']);
});

test('says that a web page is not an API', async () => {
  const listing = listModels({ baseUrl: 'http://provider.test', fetch: async () => new Response('<html>') });
  await expect(listing).rejects.toMatchObject({ code: 'wrong-address' });
});
