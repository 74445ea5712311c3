import { estimateTimeline, parseMarkup } from '@openmic/markup';
import { defaultCacheDirectory, ensureFont } from '@openmic/toolbox';
import type { Workshop } from '@openmic/toolbox';
import type { Scene } from './camera.ts';

export const workshop: Workshop = {
  cacheDirectory: process.env.OPENMIC_CACHE ?? defaultCacheDirectory(),
  hubUrl: 'https://huggingface.co',
  notify: () => {},
  progress: () => {},
};

/** A scene whose voice swells and fades about four times a second during speech, and is silent otherwise. */
export async function sceneOf(script: string, choices: Partial<Scene> = {}): Promise<Scene> {
  const timeline = estimateTimeline(parseMarkup(script));
  const speechLevels = Float32Array.from({ length: Math.ceil(timeline.durationMs / 10) }, (_, index) => {
    const cue = timeline.cues.find(({ startMs, endMs }) => startMs <= index * 10 && index * 10 < endMs);
    return cue?.kind === 'speech' ? 0.8 * Math.sin(index / 8) ** 2 : 0;
  });
  const fontPath = await ensureFont(workshop);
  return { timeline, speechLevels, fontPath, title: '租房', aspect: '16:9', performer: 'male', ...choices };
}
