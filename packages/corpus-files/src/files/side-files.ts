import { extensionOf } from './input-file.ts';

const readable = new Set('txt text md csv tsv tab json jsonl ndjson xlsx xlsm parquet zip gz'.split(' '));

const paperwork =
  /^(?:(?:read_?me|licen[cs]e|copying|changelog)(?:[-_. ].*)?|(?:notice|authors|citation|contributing|requirements|manifest|package|package-lock|config|state|dataset_infos?|dataset_dict|datapackage|说明|使用说明|下载说明|版权声明|免责声明|說明)(?:\.\w+)?|thumbs\.db|desktop\.ini)$/i;

/** What systems and editors leave behind: `.git`, `__MACOSX`, and Excel's `~$` locks. */
export function isHidden(path: string): boolean {
  return path.split('/').some((part) => /^(?:\.(?!\.?$)|~\$|__MACOSX$|node_modules$)/.test(part));
}

/** A shell's `*` names these too. */
export function isReadmeOrLicence(path: string): boolean {
  return /(?:^|\/)(?:README|LICEN[CS]E|COPYING)(?:\.md|\.txt)?$/.test(path);
}

/** Why a member of a folder, an archive or a data set is not read. */
export function reasonToPass(
  path: string,
): { reason: 'side-file' | 'unsupported'; detail: string } | undefined {
  if (isHidden(path)) return { reason: 'side-file', detail: 'a hidden or system file' };
  if (paperwork.test(path.slice(path.lastIndexOf('/') + 1)) || extensionOf(path) === 'cfg') {
    return { reason: 'side-file', detail: 'it describes the collection' };
  }
  return readable.has(extensionOf(path))
    ? undefined
    : { reason: 'unsupported', detail: 'not a text, table, JSON or zip file by its name' };
}
