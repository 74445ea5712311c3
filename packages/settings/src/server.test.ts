import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings, type Sources } from './load-settings.ts';

function load(env: Sources['env'], file = '', flag?: string) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'openmic-test-'));
  writeFileSync(join(folder.path, '.env'), file);
  return loadSettings({
    env,
    flags: { OPENMIC_SERVER: { flag: '--server', value: flag } },
    directory: folder.path,
  });
}

test('a server is one address or several, in plain text until TLS is asked for', () => {
  expect(load({}).server).toBeUndefined();
  expect(load({}, '', 'a.example:1, [::1]:2').server).toEqual({ addresses: ['a.example:1', '[::1]:2'] });
  expect(load({ OPENMIC_SERVER_TLS: 'true' }, '', 'a:1').server?.tls).toEqual({});
  expect(load({ OPENMIC_SERVER_CA_FILE: '/ca.pem' }, '', 'a:1').server?.tls).toEqual({ caFile: '/ca.pem' });
  expect(() => load({ OPENMIC_CLIENT_CERT_FILE: 'me.pem' }, '', 'a:1')).toThrow('set together');
});

test.each(['', 'host', 'host:0', 'host:70000', 'http://host:1', 'me:secret@host:1', 'a:1,'])(
  'the address %j is refused',
  (address) => {
    expect(() => load({}, '', address)).toThrow(
      /^--server must be HOST:PORT, or several with commas between\.$/,
    );
  },
);

test('a token saved beside an address goes to that server alone, and is a secret', () => {
  const file = 'OPENMIC_SERVER=a:1\nOPENMIC_API_TOKEN=saved-token';
  expect(load({}, file, 'a:1')).toMatchObject({ server: { token: 'saved-token' }, secrets: ['saved-token'] });
  expect(load({}, file, 'b:1').server?.token).toBeUndefined();
  expect(load({ OPENMIC_SERVER: 'b:1' }, file).server?.token).toBeUndefined();
  expect(load({ OPENMIC_API_TOKEN: 'exported' }, file, 'b:1').server?.token).toBe('exported');
});
