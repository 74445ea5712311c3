import { OpenMicError } from '@openmic/errors';
import { addressOf } from './endpoint.ts';
import type { Endpoint } from './endpoint.ts';
import { request } from './http/connection.ts';
import { patiently } from './http/patience.ts';
import { observed } from './observe.ts';

export interface SpeechClient {
  /** The bytes of a WAV file, whose size fields may be placeholders. */
  speak(request: { text: string; voice: string; speed: number; signal?: AbortSignal }): Promise<Uint8Array>;
}

export function createSpeechClient(endpoint: Endpoint): SpeechClient {
  return {
    async speak({ text, voice, speed, signal }): Promise<Uint8Array> {
      const body = {
        model: endpoint.model,
        input: text,
        voice,
        speed: Math.min(4, Math.max(0.25, speed)),
        response_format: 'wav',
      } as const;
      const audio = await patiently(signal, () =>
        observed(endpoint, { operation: 'speech' }, () =>
          request({ server: endpoint, privateTexts: [text], signal }, async (client) =>
            (await client.audio.speech.create(body, { signal })).arrayBuffer(),
          ),
        ),
      );
      if (Buffer.from(audio).toString('latin1', 8, 12) === 'WAVE') return new Uint8Array(audio);
      throw new OpenMicError('bad-audio', `${addressOf(endpoint).host} did not answer with WAV audio.`, {
        hint: 'Use a speech server that supports response_format "wav".',
      });
    },
  };
}
