import type { Zip } from '../files/zip.ts';
import { sampleSize } from '../limits.ts';
import { peek } from '../peek.ts';
import type { Found } from '../record.ts';
import { NoJokeColumn } from './choose-columns.ts';
import { type Plan, planTable, readTable } from './read-table.ts';
import { openSheets, type Sheet } from './xlsx.ts';

const notesSheet =
  /^(?:notes?|read ?me|about|info|legend|summary|[说說]明|使用[说說]明|[备備][注註]|[统統][计計]|目[录錄])$/i;

/** Reads every sheet that holds jokes. The others are skipped, unless that leaves none. */
export async function* readWorkbook(
  zip: Zip,
  name: string,
  column: string | undefined,
): AsyncIterable<Found> {
  const sheets: (Sheet & { where: string; plan: Plan | NoJokeColumn })[] = [];
  for (const sheet of await openSheets(zip, name)) {
    await using rows = await peek(sheet.rows(), sampleSize);
    if (rows.head.length === 0) continue;
    const where = `${name}, sheet ${JSON.stringify(sheet.name)}`;
    try {
      sheets.push({ ...sheet, where, plan: planTable(rows.head, where, column) });
    } catch (error) {
      if (!(error instanceof NoJokeColumn)) throw error;
      sheets.push({ ...sheet, where, plan: error });
    }
  }
  const shown = sheets.filter((sheet) => !sheet.hidden && !notesSheet.test(sheet.name.trim()));
  const candidates = shown.length > 0 ? shown : sheets;
  const faults = candidates.flatMap(({ plan }) => (plan instanceof NoJokeColumn ? [plan] : []));
  const fault =
    faults.find(({ ambiguous }) => ambiguous) ??
    (faults.length === candidates.length ? faults[0] : undefined);
  if (fault) throw fault;

  for (const sheet of sheets) {
    const at = `sheet ${JSON.stringify(sheet.name)}`;
    if (!candidates.includes(sheet) || sheet.plan instanceof NoJokeColumn) {
      yield {
        at,
        reason: 'not-a-joke',
        detail: sheet.hidden ? 'a hidden sheet' : 'a sheet with no column of jokes',
      };
      continue;
    }
    for await (const found of readTable(sheet.rows(), { where: sheet.where, column })) {
      yield sheets.length > 1 ? { ...found, at: `${at}, ${found.at}` } : found;
    }
  }
}
