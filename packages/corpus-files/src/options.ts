import type { Workshop } from '@openmic/toolbox';

export type Split = 'line' | 'blank' | 'number';

export interface ReadOptions {
  /** The joke's column or field: a name, or a number from 1. */
  column?: string | undefined;
  /** What separates the jokes of plain text. `line` also parts a list of texts in a JSON record. */
  split?: Split | undefined;
  /** For text whose encoding is in doubt, such as `gb18030` or `big5`. */
  encoding?: string | undefined;
  /** Replaces the source of every joke. */
  source?: string | undefined;
  /** The most bytes that one zip or workbook may unpack to. */
  unpackLimit?: number | undefined;
  workshop: Workshop;
  signal?: AbortSignal | undefined;
  /** Bytes of the input that have been read. */
  onProgress?: ((progress: { done: number; total: number }) => void) | undefined;
}
