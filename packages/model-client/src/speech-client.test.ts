import { expect, test, vi } from 'vitest';
import { createSpeechClient } from './index.ts';

const line = { text: '谢谢大家', voice: 'zm_yunxi', speed: 0.9 };
const server = { baseUrl: 'http://provider.test/v1', model: 'kokoro' };

test('asks for WAV and returns its bytes untouched', async () => {
  const wav = Buffer.from('RIFF\xff\xff\xff\xffWAVEfmt ', 'latin1');
  const fetch = vi.fn(async (_url: unknown, _init?: RequestInit) => new Response(wav));
  expect(await createSpeechClient({ ...server, fetch }).speak(line)).toEqual(new Uint8Array(wav));
  const body = JSON.parse(fetch.mock.calls[0]![1]!.body as string);
  expect(body).toEqual({
    model: 'kokoro',
    input: '谢谢大家',
    voice: 'zm_yunxi',
    speed: 0.9,
    response_format: 'wav',
  });
});

test('refuses audio in another format', async () => {
  const client = createSpeechClient({ ...server, fetch: async () => new Response('ID3 and some MP3') });
  await expect(client.speak(line)).rejects.toMatchObject({ code: 'bad-audio' });
});
