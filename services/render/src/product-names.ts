import type { RenderOptions } from '@openmic/protocol';

/** Exported apart from the renderer, so that a client needs no canvas or voice. */
export function productNames({ audioOnly }: RenderOptions): string[] {
  return ['timeline.json', 'audio.wav', 'subtitles.srt', ...(audioOnly ? [] : ['show.mp4'])];
}
