import type { Override } from './scripted-show.ts';
import type { Json } from './usual-replies.ts';

/** The usual reply with these fields replaced. */
export function changed(fields: Json): Override {
  return (_, usual) => ({ json: { ...usual, ...fields } });
}

/** One override for each request in order, and the usual reply after that. It counts, so it serves one show. */
export function inOrder(...overrides: (Override | undefined)[]): Override {
  let asked = 0;
  return (request, usual) => overrides[asked++]?.(request, usual);
}

/** What QA can object to, as fields for `changed`. Line 2 of a half-minute set is in its first bit. */
export const objections = {
  materials: { retrieval: 'REVISION', exclude: [{ material: 1, reason: '跑题了' }], keywords: ['搬家'] },
  writing: (line: number): Json => ({
    writing: 'REVISION',
    edits: [{ line, to: 'writer', edit: '包袱不响' }],
  }),
  delivery: (line: number): Json => ({
    writing: 'REVISION',
    edits: [{ line, to: 'coach', edit: '多停一拍' }],
  }),
  safety: (line: number): Json => ({ safety: [{ line, reason: '伤人' }] }),
};
