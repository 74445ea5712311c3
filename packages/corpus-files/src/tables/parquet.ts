import { badInput, describeError, OpenMicError } from '@openmic/errors';
import { type InputFile, onDisk } from '../files/input-file.ts';
import type { JsonValue } from '../json/json-values.ts';

/** One row group is in memory at a time. */
export async function* readParquet(
  file: InputFile,
  signal: AbortSignal | undefined,
): AsyncIterable<JsonValue> {
  const { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } = await import('hyparquet');
  const { compressors } = await import('hyparquet-compressors');
  await using copy = await onDisk(file);
  try {
    const buffer = await asyncBufferFromFile(copy.path);
    const metadata = await parquetMetadataAsync(buffer);
    for (const group of metadata.row_groups) file.allowance.spend(Number(group.total_byte_size), file.name);
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      signal?.throwIfAborted();
      const rowEnd = rowStart + Number(group.num_rows);
      const rows = await parquetReadObjects({ file: buffer, metadata, compressors, rowStart, rowEnd });
      yield* rows.map((value, index) => ({
        at: `row ${rowStart + index + 1}`,
        key: '',
        listed: true,
        value,
      }));
      rowStart = rowEnd;
    }
  } catch (error) {
    if (error instanceof OpenMicError || signal?.aborted) throw error;
    throw badInput(
      `${file.name} is a damaged Parquet file: ${describeError(error)}.`,
      'Download or save it again.',
    );
  }
}
