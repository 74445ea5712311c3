import { sampleSize } from '../limits.ts';
import { peek } from '../peek.ts';
import type { Found } from '../record.ts';
import { isSentence, share } from './shape.ts';

const leadsOn = /(?:[?？…,，:：]|\.{3})["”」]?\s*$/;

/** In riddles and forum posts the title is the setup. Where few titles lead on, they are only titles. */
export async function* withSetups(items: AsyncIterable<Found>): AsyncIterable<Found> {
  await using list = await peek(items, sampleSize);
  const titles = list.head.flatMap((item) => ('text' in item && item.title ? [item.title] : []));
  if (share(titles, (title) => leadsOn.test(title)) < 0.25) return yield* list.all;
  for await (const item of list.all) {
    const setup = ('text' in item && item.title?.trim()) || '';
    if ('text' in item && (leadsOn.test(setup) || isSentence(setup)) && !item.text.includes(setup))
      yield { ...item, title: undefined, text: `${setup}\n${item.text}` };
    else yield item;
  }
}
