import { ensureModel } from '@openmic/model-store';
import type { Workshop } from '@openmic/toolbox';
import { assertComplete } from './assert-complete.ts';
import { loadKokoro } from './kokoro/load-kokoro.ts';
import { assertLocalVoice, baseSpeeds } from './local-voices.ts';
import type { Voice } from './voice.ts';

/** Raise this when the same text comes to sound different, so that cached speech is made again. */
const soundVersion = 2;

/** Fetches the model if it is not cached. The engine itself starts with the first `speak`. */
export async function loadLocalVoice(name: string, workshop: Workshop, modelChoice?: string): Promise<Voice> {
  assertLocalVoice(name);
  const baseSpeed = baseSpeeds.get(name) ?? 1;
  const model = await ensureModel('voice', workshop, modelChoice);
  const pronounce = await loadKokoro(model.path, name);
  const { toPhonemes } = await import('./phonemes/to-phonemes.ts');

  return {
    name: `${model.name}:${name}`,
    id: `kokoro ${soundVersion} ${model.name} ${name} ${baseSpeed}`,
    async speak(spoken, { speed, signal }): Promise<Float32Array> {
      signal?.throwIfAborted();
      const samples = await pronounce(await toPhonemes(spoken), { speed: speed * baseSpeed, signal });
      assertComplete(samples, spoken, speed, 'Try another voice, or reword the line.');
      return samples;
    },
  };
}
