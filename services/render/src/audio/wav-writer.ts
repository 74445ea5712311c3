import type { FileHandle } from 'node:fs/promises';
import { sampleRate } from '@openmic/voice';
import { toPcm } from './pcm.ts';

const headerLength = 44;

/** Makes `file` a silent 16-bit mono WAV of `length` samples. The result writes a sound into it at any sample. */
export async function startWav(
  file: FileHandle,
  length: number,
): Promise<(samples: Float32Array, start: number) => Promise<void>> {
  await file.writeFile(header(length * 2));
  await file.truncate(headerLength + length * 2);
  return async (samples, start) => {
    const pcm = toPcm(samples.subarray(0, Math.max(0, length - start)));
    // A write to a nearly full disk may stop short; only the next one reports the error.
    for (let done = 0; done < pcm.length;) {
      done += (await file.write(pcm, done, pcm.length - done, headerLength + start * 2 + done)).bytesWritten;
    }
  };
}

function header(dataBytes: number): Buffer {
  const bytes = Buffer.alloc(headerLength);
  bytes.write('RIFF', 0);
  bytes.writeUInt32LE(headerLength - 8 + dataBytes, 4);
  bytes.write('WAVEfmt ', 8);
  bytes.writeUInt32LE(16, 16); // size of the format chunk
  bytes.writeUInt16LE(1, 20); // integer samples
  bytes.writeUInt16LE(1, 22); // channels
  bytes.writeUInt32LE(sampleRate, 24);
  bytes.writeUInt32LE(sampleRate * 2, 28); // bytes a second
  bytes.writeUInt16LE(2, 32); // bytes a sample
  bytes.writeUInt16LE(16, 34); // bits a sample
  bytes.write('data', 36);
  bytes.writeUInt32LE(dataBytes, 40);
  return bytes;
}
