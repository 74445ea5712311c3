import type { Timeline } from '@openmic/markup';
import { toPhrases } from '../../subtitles/index.ts';
import type { Phrase } from '../../subtitles/index.ts';
import type { Layer } from '../layer.ts';
import type { Layout } from '../layout.ts';
import { lastStarted } from '../motion.ts';
import { prerender, setStroke, stamp } from '../pen.ts';
import type { Pen, Sprite } from '../pen.ts';
import type { Typeface } from '../typeface.ts';

const plainColour = '#ffffff';
const emphasisColour = '#ffd83d';
const edgeColour = '#150b13';
const edgeEms = 0.11;

export function subtitleLayer({ subtitle }: Layout, typeface: Typeface, timeline: Timeline): Layer {
  const phrases = toPhrases(timeline, { ems: subtitle.ems, measure: (glyph) => typeface.ems(glyph) });
  const width = (subtitle.ems + 4 * edgeEms) * subtitle.fontSize;
  const height = 1.6 * subtitle.fontSize;
  const area = { x: subtitle.x - width / 2, y: subtitle.y - height / 2, width, height };
  let latest: { phrase: Phrase; sprite: Sprite } | undefined;

  function phraseAt(timeMs: number): Phrase | undefined {
    const phrase = phrases[lastStarted(phrases, timeMs)];
    return phrase !== undefined && timeMs < phrase.endMs ? phrase : undefined;
  }

  return {
    areas: [area],
    stateAt: phraseAt,
    draw(pen, timeMs) {
      const phrase = phraseAt(timeMs);
      if (phrase === undefined) return;
      if (latest?.phrase !== phrase) {
        latest = { phrase, sprite: prerender(area, (own) => drawPhrase(own, phrase, subtitle, typeface)) };
      }
      stamp(pen, latest.sprite);
    },
  };
}

function drawPhrase(pen: Pen, phrase: Phrase, place: Layout['subtitle'], typeface: Typeface): void {
  const runs = toRuns(phrase).map(({ text, colour }) => {
    return { text: typeface.drawable(text), colour, ems: typeface.ems(text) };
  });
  const ems = runs.reduce((sum, run) => sum + run.ems, 0);
  // A phrase that could not be broken shrinks to fit.
  const fontSize = place.fontSize * Math.min(1, place.ems / ems);
  pen.font = typeface.sized(fontSize);
  setStroke(pen, edgeColour, 2 * edgeEms * fontSize);
  for (const pass of ['strokeText', 'fillText'] as const) {
    let x = place.x - (ems * fontSize) / 2;
    for (const run of runs) {
      pen.fillStyle = run.colour;
      pen[pass](run.text, x, place.y + 0.38 * fontSize);
      x += run.ems * fontSize;
    }
  }
}

/** As is usual in Chinese subtitles, the end of the line stands for a comma or full stop. */
function toRuns({ text, emphasis }: Phrase): { text: string; colour: string }[] {
  const shown = text.replace(/[，。、；,;]$/u, '');
  const cuts = [...new Set([0, ...emphasis.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return cuts.map((cut, index) => ({
    text: shown.slice(cut, cuts[index + 1]),
    colour: emphasis.some(({ start, end }) => start <= cut && cut < end) ? emphasisColour : plainColour,
  }));
}
