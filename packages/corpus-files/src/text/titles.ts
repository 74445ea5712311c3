import { sampleSize } from '../limits.ts';
import { peek } from '../peek.ts';
import type { Found } from '../record.ts';
import { isHeading } from './marks.ts';
import { alternatesWithTitles, isLabel, isSentence, mean, share, wordCount } from './shape.ts';

/** In a scraped book, the next title can be left at the end of a joke, after an indent. */
const gluedTitle = /(?<=[。！？”])\u3000{2,4}\p{Script=Han}{1,10}$/u;

/** In a bare list of texts, tells jokes from their titles and from headings. */
export async function* withTitles(items: AsyncIterable<Found>): AsyncIterable<Found> {
  await using list = await peek(items, sampleSize);
  const texts = list.head.flatMap((item) => ('text' in item ? [item.text] : []));
  const alternating = alternatesWithTitles(texts) && areTitles(texts);
  let opening = share(texts.slice(1), isSentence) >= 0.8;
  let title: { at: string; text: string } | undefined;
  for await (const item of list.all) {
    if (!('text' in item)) {
      yield item;
      continue;
    }
    if (alternating && isLabel(item.text) && item.text.trim() !== '') {
      if (title) yield { at: title.at, reason: 'heading' };
      title = item;
    } else if (isHeading(item.text) || (opening && isLabel(item.text) && item.text.trim() !== '')) {
      yield { at: item.at, reason: 'heading' };
    } else {
      const next = alternating ? gluedTitle.exec(item.text) : null;
      yield {
        ...item,
        text: item.text.slice(0, next?.index),
        title: item.title ?? title?.text.replace(/^#+\s*/, ''),
      };
      title = next ? { at: item.at, text: next[0] } : undefined;
      opening = false;
    }
  }
  if (title) yield { at: title.at, reason: 'heading' };
}

/** Long labels may be jokes with no punctuation, unless they alternate strictly and for too long to be chance. */
function areTitles(texts: readonly string[]): boolean {
  const labels = texts.filter(isLabel);
  const changes = share(texts.slice(1), (text, index) => isLabel(text) !== isLabel(texts[index] ?? ''));
  return mean(labels.map(wordCount)) <= 7 || (labels.length >= 10 && changes >= 0.9);
}
