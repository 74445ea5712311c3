import { mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSettings, type Sources } from './load-settings.ts';
import { chatRoles } from './schema.ts';

function load(env: Sources['env'], file?: string | Buffer, flags?: Sources['flags']) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'openmic-test-'));
  if (file !== undefined) writeFileSync(join(folder.path, '.env'), file);
  return loadSettings({ env, flags, directory: folder.path });
}

const rounds = (value: string | undefined) => ({ OPENMIC_ROUNDS: { flag: '--rounds', value } });
const shared = {
  OPENAI_BASE_URL: 'https://shared.example/v1',
  OPENAI_API_KEY: 'shared-key',
  OPENMIC_MODEL: 'big',
};

describe('sources', () => {
  test('a flag wins over the environment, and the environment over .env', () => {
    const file = 'OPENMIC_ROUNDS=1';
    expect(load({}, file).variables.OPENMIC_ROUNDS).toBe(1);
    expect(load({ OPENMIC_ROUNDS: '2' }, file, rounds(undefined)).variables.OPENMIC_ROUNDS).toBe(2);
    expect(load({ OPENMIC_ROUNDS: '2' }, file, rounds('3')).variables.OPENMIC_ROUNDS).toBe(3);
  });

  test('an empty variable unsets the one in .env', () => {
    expect(load({ OPENMIC_ROUNDS: ' ' }, 'OPENMIC_ROUNDS=1').variables.OPENMIC_ROUNDS).toBeUndefined();
  });

  test.each(['utf8', 'utf16le'] as const)('.env is read in %s with a BOM and CRLF', (encoding) => {
    const file = Buffer.from('\ufeffOPENMIC_VOICE=小云\r\nOPENMIC_ROUNDS=4\r\n', encoding);
    expect(load({}, file).variables).toEqual({ OPENMIC_VOICE: '小云', OPENMIC_ROUNDS: 4 });
  });

  test('a folder named .env is passed over', () => {
    using folder = mkdtempDisposableSync(join(tmpdir(), 'openmic-test-'));
    mkdirSync(join(folder.path, '.env'));
    expect(loadSettings({ env: {}, directory: folder.path }).variables).toEqual({});
  });

  test('folders may be relative or start with ~, and the cache does not follow the home', () => {
    const at = (env: Sources['env']) => loadSettings({ env, directory: '/project', envFile: false });
    expect(at({ OPENMIC_HOME: 'data' })).toMatchObject({ home: '/project/data', cache: undefined });
    expect(at({ OPENMIC_CACHE: '~/models' }).cache).toBe(join(homedir(), 'models'));
    expect(at({ XDG_DATA_HOME: '/data' }).home).toBe('/data/openmic');
    expect(at({}).home).toBe(join(homedir(), '.local/share/openmic'));
  });
});

describe('validation', () => {
  test.each([
    ['OPENMIC_ROUNDS', '0'],
    ['OPENMIC_ROUNDS', '1.5'],
    ['OPENMIC_MAX_TOKENS', '1e6'],
    ['OPENMIC_TEMPERATURE', '-1'],
    ['OPENMIC_RAG_THRESHOLD', '55'],
    ['OPENMIC_EFFORT', 'highest'],
    ['OPENMIC_SPEECH_MAX_CHARACTERS', '9'],
    ['OPENMIC_QA_BASE_URL', 'ftp://models.example'],
    ['HF_ENDPOINT', 'mirror.example'],
  ])('%s=%s is bad input that names the variable', (name, value) => {
    expect(() => load({ [name]: value })).toThrow(
      expect.objectContaining({ code: 'bad-input', message: expect.stringContaining(`${name} must`) }),
    );
  });

  test('every fault is named at once, a flag by its own name', () => {
    expect(() => load({ OPENMIC_RAG_K1: 'x' }, '', rounds('y'))).toThrow(
      /--rounds must.*"y".*OPENMIC_RAG_K1 must.*"x"/,
    );
  });

  test.each([
    ['OPENAI_API_KEY', 'secret 密钥'],
    ['HF_TOKEN', 'secret token'],
    ['OPENAI_BASE_URL', 'https://me:secret@models.example/v1'],
  ])('a bad %s is refused without being repeated', (name, value) => {
    expect(() => load({ [name]: value })).toThrow(new RegExp(`^${name} must(?!.*secret)`));
  });

  test('every key is listed as a secret', () => {
    const { secrets } = load({
      ...shared,
      OPENMIC_SPEECH_API_KEY: 'speech-key',
      HF_TOKEN: 'hub-token',
      OPENMIC_MAX_TOKENS: '9',
    });
    expect(secrets.sort()).toEqual(['hub-token', 'shared-key', 'speech-key']);
  });
});

describe('endpoints', () => {
  test.each([{}, { OPENAI_API_KEY: 'for-another-tool' }])('with %j everything is local', (env) => {
    expect(Object.values(load(env).endpoints).filter(Boolean)).toEqual([]);
  });

  test('the shared endpoint serves every chat role, and neither embeddings nor speech', () => {
    const { endpoints } = load({ ...shared, OPENAI_BASE_URL: 'https://shared.example/v1/' });
    for (const role of chatRoles)
      expect(endpoints[role]).toEqual({
        baseUrl: 'https://shared.example/v1',
        apiKey: 'shared-key',
        model: 'big',
      });
    expect([endpoints.embedding, endpoints.speech]).toEqual([undefined, undefined]);
  });

  test('a role may have its own model, key or address, and the others keep theirs', () => {
    const { endpoints } = load({
      ...shared,
      OPENMIC_QA_MODEL: 'strict',
      OPENMIC_COACH_API_KEY: 'coach-key',
      OPENMIC_EMBEDDING_MODEL: 'vectors',
      OPENMIC_SPEECH_BASE_URL: 'https://speech.example/v1',
    });
    expect(endpoints).toMatchObject({
      qa: { model: 'strict', apiKey: 'shared-key' },
      coach: { model: 'big', apiKey: 'coach-key' },
      writer: { model: 'big', apiKey: 'shared-key' },
      embedding: { baseUrl: shared.OPENAI_BASE_URL, model: 'vectors' },
      speech: { baseUrl: 'https://speech.example/v1', model: undefined },
    });
  });

  test('one role may be remote while the others are local', () => {
    const { endpoints } = load({ OPENMIC_WRITER_BASE_URL: 'https://writer.example/v1' });
    expect(chatRoles.filter((role) => endpoints[role])).toEqual(['writer']);
  });

  test('a key and a model with no address mean OpenAI, and a model alone is a mistake', () => {
    expect(load({ OPENAI_API_KEY: 'key', OPENMIC_MODEL: 'big' }).endpoints.qa?.baseUrl).toBe(
      'https://api.openai.com/v1',
    );
    expect(() => load({ OPENMIC_MODEL: 'big' })).toThrow('no endpoint serves it');
  });

  test.each([
    ['https://shared.example/other/v1', 'shared-key'],
    ['https://writer.example/v1', undefined],
    ['https://shared.example:8443/v1', undefined],
    ['http://shared.example/v1', undefined],
    ['https://shared.example.writer.example/v1', undefined],
  ])('a role at %s gets the shared key only on the same origin', (address, key) => {
    expect(load({ ...shared, OPENMIC_WRITER_BASE_URL: address }).endpoints.writer?.apiKey).toBe(key);
  });

  test('a key saved beside an address does not follow the environment to another server', () => {
    const file = Object.entries(shared)
      .map((pair) => pair.join('='))
      .join('\n');
    const keyAt = (address: string) => load({ OPENAI_BASE_URL: address }, file).endpoints.qa?.apiKey;
    expect(keyAt('https://other.example/v1')).toBeUndefined();
    expect(keyAt('https://shared.example/beta')).toBe('shared-key');
    expect(() => keyAt('')).toThrow('no endpoint serves it');
    expect(
      load({ OPENAI_BASE_URL: 'https://other.example/v1' }, 'OPENAI_API_KEY=alone').endpoints.qa?.apiKey,
    ).toBe('alone');
  });
});
