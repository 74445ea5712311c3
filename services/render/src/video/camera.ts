import { composite } from './compositor.ts';
import type { FrameSource } from './compositor.ts';
import type { FilmJob } from './film.ts';
import { layouts } from './layout.ts';
import { aiMarkLayer } from './overlays/ai-mark.ts';
import { subtitleLayer } from './overlays/subtitle.ts';
import { titleLayer } from './overlays/title.ts';
import { looks } from './performer/looks.ts';
import { legsLayer, performerLayer } from './performer/performer.ts';
import { choreograph } from './pose.ts';
import { audienceLayer } from './stage/audience.ts';
import { backdropLayer } from './stage/backdrop.ts';
import { loadTypeface } from './typeface.ts';

export type Scene = Pick<
  FilmJob,
  'timeline' | 'speechLevels' | 'title' | 'aspect' | 'performer' | 'fontPath'
>;

/** A frame depends only on the scene and the time, whichever frames were taken before it. */
export async function createCamera(scene: Scene): Promise<FrameSource> {
  const layout = layouts[scene.aspect];
  const typeface = await loadTypeface(scene.fontPath);
  const poseAt = choreograph(scene.timeline, scene.speechLevels);
  const layers = [
    backdropLayer(layout, typeface),
    legsLayer(layout.performer, looks[scene.performer]),
    performerLayer(layout.performer, looks[scene.performer], poseAt),
    audienceLayer(layout, typeface, poseAt),
    titleLayer(layout, typeface, scene.title),
    subtitleLayer(layout, typeface, scene.timeline),
    aiMarkLayer(layout, typeface),
  ];
  return composite(layers, layout.width, layout.height);
}
