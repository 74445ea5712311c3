import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { badInput } from '@openmic/errors';

export const showKinds = ['openmic', 'no-retrieval', 'no-revision'] as const;
export type ShowKind = (typeof showKinds)[number];
const kinds = [...showKinds, 'plain', 'staged'] as const;

export type Contestant = { name: string } & (
  | { kind: (typeof kinds)[number]; settingsFile: string | undefined }
  | { kind: 'folder'; path: string }
);

export function readContestants(words: string[]): Contestant[] {
  if (words.length < 2)
    throw badInput(
      'A comparison needs two contestants or more.',
      'Such as: openmic eval compare openmic plain',
    );
  const contestants = words.map(readContestant);
  // Names become folders, and some file systems ignore case.
  const names = contestants.map(({ name }) => name.toLowerCase());
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined)
    throw badInput(`Two contestants are called ${repeated}.`, 'Name one, such as: tuned=openmic@tuned.env');
  return contestants;
}

function readContestant(word: string): Contestant {
  const [, given, what = ''] = /^(?:([^=@/]*)=)?(.*)$/s.exec(word) ?? [];
  const [, head, settingsFile] = /^([^@]*)(?:@(.+))?$/s.exec(what) ?? [];
  const kind = kinds.find((known) => known === head);
  if (!kind && !statSync(what, { throwIfNoEntry: false })?.isDirectory())
    throw badInput(
      `${JSON.stringify(what)} is not a contestant.`,
      `Name a folder, or one of: ${kinds.join(', ')}.`,
    );
  const name = given ?? kind ?? basename(resolve(what));
  if (!/^\p{L}[\p{L}\p{N}._-]{0,39}$/u.test(name)) {
    throw badInput(
      `${JSON.stringify(name)} cannot name a contestant.`,
      'Put NAME= before it: up to 40 letters, digits, dots and hyphens, a letter first.',
    );
  }
  return kind ? { name, kind, settingsFile } : { name, kind: 'folder', path: what };
}
