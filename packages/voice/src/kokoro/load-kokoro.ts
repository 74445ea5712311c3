import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { slowDown } from '../slow-down.ts';
import { trimSilence } from '../trim-silence.ts';
import { sampleRate } from '../voice.ts';
import type { SpeakOptions } from '../voice.ts';
import { Engine } from './engine.ts';
import { splitPhonemes } from './split-phonemes.ts';

/** Turns phonemes into trimmed speech. A speed of 1 is the voice's own pace. */
export type Pronounce = (phonemes: string, options: SpeakOptions) => Promise<Float32Array>;

/** The model takes 510, and rushes as it gets near that. */
const longestPassage = 300;
const breathLength = 0.2 * sampleRate;
/** A voice file has one row of this many floats for each length of passage. */
const styleLength = 256;
const boundaryToken = 0;

/** All voices of a model share one engine, so that the model is in memory once. */
const engines = new Map<string, Engine>();

export async function loadKokoro(modelDirectory: string, voiceName: string): Promise<Pronounce> {
  const vocabulary = await readVocabulary(modelDirectory);
  const styles = await readStyles(voiceName);
  const engine = engines.get(modelDirectory) ?? new Engine(join(modelDirectory, 'model.onnx'));
  engines.set(modelDirectory, engine);

  return async (phonemes, { speed, signal }) => {
    let speech = new Float32Array(0);
    for (const passage of splitPhonemes(phonemes, longestPassage)) {
      // With no closing mark, the model cuts the last syllable short.
      const closed = /[,.!?…]$/.test(passage) ? passage : `${passage},`;
      const ids = [...closed].map((symbol) => tokenOf(symbol, vocabulary));
      const style = styles.slice(ids.length * styleLength, (ids.length + 1) * styleLength);
      const tokens = [boundaryToken, ...ids, boundaryToken];
      // Asked for a speed below 1, the model hums a vowel before the first word.
      const voiced = await engine.run({ tokens, style, speed: Math.max(1, speed) }, signal);
      const samples = slowDown(trimSilence(voiced), speed);
      const start = speech.length === 0 ? 0 : speech.length + breathLength;
      const longer = new Float32Array(start + samples.length);
      longer.set(speech);
      longer.set(samples, start);
      speech = longer;
    }
    return speech;
  };
}

function tokenOf(symbol: string, vocabulary: Record<string, number>): number {
  const token = vocabulary[symbol];
  if (token === undefined) throw new Error(`The voice model has no phoneme "${symbol}".`);
  return token;
}

async function readVocabulary(modelDirectory: string): Promise<Record<string, number>> {
  const text = await readFile(join(modelDirectory, 'tokenizer.json'), 'utf8');
  return (JSON.parse(text) as { model: { vocab: Record<string, number> } }).model.vocab;
}

async function readStyles(voiceName: string): Promise<Float32Array> {
  // kokoro-js exports only its entry point, which is in dist/, beside voices/.
  const entryPoint = createRequire(import.meta.url).resolve('kokoro-js');
  const bytes = await readFile(join(entryPoint, '..', '..', 'voices', `${voiceName}.bin`));
  return new Float32Array(Uint8Array.from(bytes).buffer);
}
