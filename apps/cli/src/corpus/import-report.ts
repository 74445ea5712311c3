import type { Result } from '../context.ts';
import { table } from '../terminal/format.ts';
import type { Ledger } from './ledger.ts';
import { counted, oneLine } from './wording.ts';

const previewed = 5;

/** The result takes over the ledger. */
export function reportImport(ledger: Ledger, dryRun: boolean): Result {
  const summary = { dryRun, records: ledger.records, ...ledger.counts(), sources: [...ledger.sources] };
  const { records, imported, withheld, skippedByReason, sources } = summary;
  const reasons = Object.entries(skippedByReason).map(([reason, count]) => [`  ${reason}`, count]);
  const preview = dryRun ? ledger.imported().take(previewed).toArray() : [];
  const lines = [
    `${dryRun ? 'Would import' : 'Imported'} ${counted(imported, 'joke')} of ${counted(records, 'record')}.`,
    ...preview.map(({ text }) => `  ${oneLine(text)}`),
    sources.length > 0 &&
      `Source: ${sources
        .slice(0, previewed)
        .map((source) => oneLine(source))
        .join(', ')}${sources.length > previewed ? ` and ${sources.length - previewed} more` : ''}`,
    withheld > 0 &&
      `Withheld from retrieval as obscene or hateful: ${withheld}.${dryRun ? '' : ' See them with: openmic corpus list --withheld'}`,
    reasons.length > 0 && `Skipped (--json gives the place of each):\n${table(reasons)}`,
    'crosstalk' in skippedByReason && 'Turn crosstalk into jokes with: openmic corpus convert',
  ];
  const lists = { ...(dryRun && { jokes: ledger.imported() }), skipped: ledger.skipped() };
  return {
    json: summary,
    text: lines.filter(Boolean).join('\n'),
    longJson: {
      [Symbol.iterator]: () => jsonParts(summary, lists),
      [Symbol.dispose]: () => ledger[Symbol.dispose](),
    },
  };
}

function* jsonParts(head: object, lists: Record<string, Iterable<object>>): Generator<string> {
  let part = JSON.stringify(head, undefined, 2).slice(0, -'\n}'.length);
  for (const [name, items] of Object.entries(lists)) {
    part += `,\n  ${JSON.stringify(name)}: [`;
    let separator = '';
    for (const item of items) {
      part += `${separator}\n    ${JSON.stringify(item)}`;
      separator = ',';
      if (part.length < 30_000) continue;
      yield part;
      part = '';
    }
    part += separator ? '\n  ]' : ']';
  }
  yield `${part}\n}\n`;
}
