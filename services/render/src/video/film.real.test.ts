import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureFfmpeg } from '@openmic/toolbox';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { encoderArguments } from './encoder-arguments.ts';
import { film } from './film.ts';
import { frameMs, layouts } from './layout.ts';
import { sceneOf, workshop } from './test-support.ts';

const ffmpegPath = await ensureFfmpeg(workshop);
const folder = await mkdtemp(join(tmpdir(), `openmic 演出 'a' "b" $c;%d:`));
afterAll(() => rm(folder, { recursive: true }));

const script = '房东说拎包入住。[pause 1.2s]只放得下那个包。[laughter 1s]';
const title = `-y '租房' "%{pts}" $(x); a=b\\`;

function ffmpeg(...options: string[]): Buffer {
  return execFileSync(ffmpegPath, ['-v', 'error', '-y', ...options], { maxBuffer: 2 ** 26 });
}

function writeTone(name: string, seconds: number): string {
  const wavPath = join(folder, name);
  ffmpeg('-f', 'lavfi', '-i', `sine=r=24000:d=${seconds}`, `file:${wavPath}`);
  return wavPath;
}

function decodeSound(videoPath: string): Int16Array {
  const bytes = ffmpeg('-i', `file:${videoPath}`, '-vn', '-ar', '8000', '-f', 's16le', '-');
  return new Int16Array(new Uint8Array(bytes).buffer);
}

describe.each([
  { aspect: '16:9', performer: 'male' },
  { aspect: '9:16', performer: 'female' },
] as const)('a $performer performer in $aspect', async (choices) => {
  const scene = await sceneOf(script, { ...choices, title: `${title}\0` });
  const layout = layouts[choices.aspect];
  const videoPath = join(folder, `-${choices.performer} %03d.partial`);
  const progress: number[] = [];
  /** For each decoded frame, how many pixels around the mouth have the dark red of its inside. */
  let openings: number[];

  beforeAll(async () => {
    const wavPath = writeTone(`${choices.performer}.wav`, scene.timeline.durationMs / 1000);
    await film({
      ...scene,
      wavPath,
      videoPath,
      ffmpegPath,
      onProgress: (fraction) => progress.push(fraction),
    });
    const crop = `crop=80:50:${layout.performer.x - 40}:${layout.performer.y - 66}`;
    const rgb = ffmpeg('-i', `file:${videoPath}`, '-vf', crop, '-pix_fmt', 'rgb24', '-f', 'rawvideo', '-');
    const frameSize = 80 * 50 * 3;
    const isInside = (offset: number): boolean =>
      [0x57, 0x17, 0x2b].every((value, channel) => Math.abs(rgb[offset + channel]! - value) < 14);
    openings = Array.from({ length: rgb.length / frameSize }, (_, frame) => {
      return Array.from({ length: 80 * 50 }, (_, pixel) => frame * frameSize + pixel * 3).filter(isInside)
        .length;
    });
  });

  test('moves the mouth with the speech and rests it in silence', () => {
    const between = (from: number, to: number): number[] =>
      Array.from(scene.speechLevels.subarray(from * 4, to * 4));
    const loud = openings.filter((_, frame) => Math.min(...between(frame, frame + 1)) > 0.6);
    const silent = openings.filter((_, frame) => Math.max(...between(frame, frame + 1)) === 0);
    expect(loud.length).toBeGreaterThan(10);
    expect(silent.length).toBeGreaterThan(40);
    expect(Math.min(...loud)).toBeGreaterThan(100);
    expect(Math.max(...silent)).toBeLessThan(30);
  });

  test('has picture and sound as long as the timeline', () => {
    const sound = decodeSound(videoPath);
    expect(openings.length).toBe(Math.ceil(scene.timeline.durationMs / frameMs));
    expect(Math.abs(sound.length / 8 - openings.length * frameMs)).toBeLessThan(frameMs);
    const audibleMs = sound.findLastIndex((sample) => Math.abs(sample) > 1000) / 8;
    expect(Math.abs(audibleMs - scene.timeline.durationMs)).toBeLessThan(frameMs);
  });

  test('is a tagged MP4 that can play while it downloads', async () => {
    const { stderr } = spawnSync(ffmpegPath, ['-hide_banner', '-i', `file:${videoPath}`], {
      encoding: 'utf8',
    });
    expect(stderr).toMatch(
      new RegExp(`h264.*yuv420p\\(tv, bt709[,)].*${layout.width}x${layout.height}.* 25 fps`, 'u'),
    );
    expect(stderr).toContain('Audio: aac');
    expect(stderr).toContain('AI-generated');
    expect(stderr).toContain(`: ${title}\n`);
    const bytes = await readFile(videoPath);
    expect(bytes.indexOf('moov')).toBeLessThan(bytes.indexOf('mdat'));
  });

  test('reports rising progress that ends at 1', () => {
    expect(progress.length).toBeGreaterThan(3);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });
});

test('ffmpeg stops when the frames do, as when this process is killed', () => {
  const paths = { wavPath: writeTone('long.wav', 120), videoPath: join(folder, 'orphan.mp4') };
  const options = encoderArguments({ ...paths, title, width: 64, height: 64, frameCount: 120 * 25 });
  execFileSync(ffmpegPath, options, { input: new Uint8Array(64 * 64 * 1.5 * 25) });
  expect(decodeSound(paths.videoPath).length / 8000).toBeLessThan(15);
});

test("passes on ffmpeg's own words when it fails", async () => {
  const paths = { wavPath: join(folder, 'missing.wav'), videoPath: join(folder, 'failed.mp4'), ffmpegPath };
  await expect(film({ ...(await sceneOf(script)), ...paths })).rejects.toMatchObject({
    code: 'ffmpeg-failed',
    message: expect.stringContaining('No such file'),
  });
});
