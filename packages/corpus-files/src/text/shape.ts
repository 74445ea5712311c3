/** How much a text says: Han characters and words. Addresses, numbers and codes count for nothing. */
export function wordCount(text: string): number {
  const prose = text.slice(0, 1000).replaceAll(/https?:\/\/\S+|[\w-]*\d[\w-]*/g, '');
  return prose.match(/[\u3040-\u9fff\uac00-\ud7af]|[a-z\u00c0-\u052f]+/gi)?.length ?? 0;
}

/** A title, a name or a column's heading: a few words that are not a sentence. */
export function isLabel(text: string): boolean {
  const trimmed = text.trim();
  return (
    trimmed.length <= 40 && wordCount(trimmed) <= 10 && !/[\n，。！？；：…“”「」,!?;:]|\D\.$/.test(trimmed)
  );
}

export function isSentence(text: string): boolean {
  return wordCount(text) >= 4 && !isLabel(text);
}

/** The share of the items that pass, and 0 of none. */
export function share<T>(items: readonly T[], passes: (item: T, index: number) => boolean): number {
  return items.filter(passes).length / Math.max(1, items.length);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** The most frequent value; of two, the greater. */
export function mode(values: readonly number[]): number {
  const counts = [...Map.groupBy(values, (value) => value)];
  return counts.toSorted(([a, as], [b, bs]) => bs.length - as.length || b - a)[0]?.[0] ?? 0;
}

/** Whether the list runs title, joke, title, joke. */
export function alternatesWithTitles(texts: readonly string[]): boolean {
  const pairs = share(texts, (text, index) => isLabel(text) && isSentence(texts[index + 1] ?? ''));
  return texts.length >= 2 && pairs >= 0.4;
}
