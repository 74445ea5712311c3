import type { RawReply, RouteRequest } from './scripted-endpoint.ts';

const dimensions = 64;
const sampleRate = 24_000;
const syllablesPerSecond = 4.6;

/** Counts of characters, so that texts which share words are near each other. */
export function scriptedEmbeddings({ body }: RouteRequest): RawReply {
  const data = (body.input as string[]).map((text, index) => {
    const embedding = Array.from({ length: dimensions }, () => 0);
    for (const character of text) {
      const slot = (character.codePointAt(0) ?? 0) % dimensions;
      embedding[slot] = (embedding[slot] ?? 0) + 1;
    }
    return { index, embedding };
  });
  return { status: 200, body: { data } };
}

/** A WAV file that hums one syllable for each letter, at a speaker's pace. */
export function scriptedSpeech({ body }: RouteRequest): RawReply {
  const syllables = Math.max(1, (body.input as string).match(/[\p{L}\p{N}]/gu)?.length ?? 0);
  const period = sampleRate / (syllablesPerSecond * (body.speed ?? 1));
  const samples = Int16Array.from({ length: Math.round(syllables * period) }, (_, at) => {
    const loudness = 0.2 + 0.8 * Math.abs(Math.sin((Math.PI * at) / period));
    return 10_000 * loudness * Math.sin((2 * Math.PI * 220 * at) / sampleRate);
  });
  return { status: 200, body: toWav(samples), headers: { 'content-type': 'audio/wav' } };
}

function toWav(samples: Int16Array): Buffer {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....', 'latin1');
  header.writeUInt32LE(header.length - 8 + samples.byteLength, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(1, 22); // mono
  header.writeUInt32LE(sampleRate, 24);
  header.writeUInt32LE(sampleRate * 2, 28);
  header.writeUInt16LE(2, 32);
  header.writeUInt16LE(16, 34);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}
