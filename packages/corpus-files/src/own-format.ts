import type { Joke } from './record.ts';

/** The `format` of each record that OpenMic wrote. Such a record is read back as it is, with no cleaning. */
export const ownFormat = 'openmic-1';

export const ownFields = ['id', 'text', 'title', 'topic', 'rating', 'source', 'format'] as const;

export function fromOwnRecord(record: Record<string, unknown>): Joke | undefined {
  if (record.format !== ownFormat) return undefined;
  const [id, text, title, topic, source] = [
    record.id,
    record.text,
    record.title,
    record.topic,
    record.source,
  ].map((value) => (typeof value === 'string' && value !== '' ? value : undefined));
  if (!text?.trim() || source === undefined) return undefined;
  const rating = Number.parseFloat(String(record.rating));
  return { id, text, title, topic, source, rating: Number.isFinite(rating) ? rating : undefined };
}

/** A spreadsheet shows a cell that starts with an apostrophe as text. A real apostrophe is guarded too. */
export function guardCell(text: string): string {
  return /^[\s'=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
}

export function unguardCell(cell: string): string {
  return cell.replace(/^'(?=[\s'=+\-@＝＋－＠])/, '');
}
