import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { ArtifactStore } from '@openmic/artifacts';
import { assertPerformable, estimateTimeline, parseMarkup } from '@openmic/markup';
import { Aspect, type Booking, Gender, type RenderOptions } from '@openmic/protocol';
import { inSpan } from '@openmic/telemetry';
import { ensureFfmpeg, ensureFont, type Workshop } from '@openmic/toolbox';
import type { Voice } from '@openmic/voice';
import { makeSoundtrack, type SpeechCache } from './audio/make-soundtrack.ts';
import { toSrt } from './subtitles/index.ts';
import { film } from './video/film.ts';

/** What rendering needs from the place where it runs. */
export interface Stagehands {
  /** The named voice, or the default for the gender when the name is empty. */
  voice: (name: string, gender: 'male' | 'female') => Promise<Voice>;
  workshop: Workshop;
  artifacts: ArtifactStore;
}

export interface Production {
  booking: Booking;
  options: RenderOptions;
  gender: Gender;
  /** A scratch folder, which receives the files named by `productNames`. */
  directory: string;
  signal: AbortSignal;
  reportFraction: (fraction: number) => void;
}

/** Voicing takes about this share of the time when there is a video too. */
const voiceShare = 0.7;

/** Voices and films a script. Speech is cached piece by piece, so doing it again after a crash costs little. */
export async function produce(
  production: Production,
  hands: Stagehands,
): Promise<{ seconds: number; voice: string }> {
  const { booking, options, directory, signal, reportFraction } = production;
  const performance = parseMarkup(booking.markup);
  assertPerformable(estimateTimeline(performance));

  // The tools come first, so that a missing one is found before minutes of voicing.
  const tools = options.audioOnly
    ? undefined
    : { ffmpegPath: await ensureFfmpeg(hands.workshop), fontPath: await ensureFont(hands.workshop) };
  const performer = performerOf(production);
  const voice = await inSpan('render load_voice', {}, () => hands.voice(options.voice, performer));

  const share = tools ? voiceShare : 1;
  const wavPath = join(directory, 'audio.wav');
  const cache = speechCacheIn(hands.artifacts);
  const sound = await inSpan('render soundtrack', {}, () =>
    makeSoundtrack({
      performance,
      voice,
      cache,
      wavPath,
      signal,
      onProgress: (done) => reportFraction(done * share),
    }),
  );
  await writeFile(join(directory, 'timeline.json'), `${JSON.stringify(sound.timeline, undefined, 2)}\n`);
  await writeFile(join(directory, 'subtitles.srt'), toSrt(sound.timeline));

  if (tools) {
    await inSpan('render film', {}, () =>
      film({
        ...sound,
        ...tools,
        wavPath,
        videoPath: join(directory, 'show.mp4'),
        title: booking.title,
        aspect: options.aspect === Aspect.PORTRAIT ? '9:16' : '16:9',
        performer,
        signal,
        onProgress: (done) => reportFraction(share + done * (1 - share)),
      }),
    );
  }
  return { seconds: sound.timeline.durationMs / 1000, voice: voice.name };
}

/** A voice whose name tells its gender outranks the persona card, so that face and voice agree. */
function performerOf({ options, gender }: Production): 'male' | 'female' {
  if (/^z[fm]_/.test(options.voice)) return options.voice.startsWith('zf') ? 'female' : 'male';
  return gender === Gender.FEMALE ? 'female' : 'male';
}

function speechCacheIn(artifacts: ArtifactStore): SpeechCache {
  return {
    get: async (key) => {
      const stored = await artifacts.open(`speech/${key}`);
      return stored && buffer(stored);
    },
    set: (key, value) => artifacts.put(`speech/${key}`, value),
  };
}
