import { Show, Status } from '@openmic/protocol';
import { expect, test } from 'vitest';
import { audit } from './audit.ts';
import type { ShowResult } from './result.ts';

function finished(change: (result: ShowResult) => unknown = () => undefined): ShowResult {
  const show = Show.fromPartial({
    id: 'one',
    status: Status.APPROVED,
    rounds: [
      {
        materials: { items: [{ jokeId: 'a', text: '钥匙' }] },
        script: { sections: [{ id: 'hook', lines: ['房东来了。'] }] },
        coaching: { sections: [{ sectionId: 'hook', cues: [{ line: 1 }] }] },
        verdict: { score: 80 },
      },
    ],
    rendering: { artifacts: [{ name: 'audio.wav', key: 'shows/one/audio.wav' }] },
  });
  const result = { show, files: { 'audio.wav': 'aa' } };
  change(result);
  return result;
}

test('lets ids, times and attempts differ', () => {
  const other = finished(({ show }) => {
    Object.assign(show, { id: 'two', revision: 9, createdAtMs: 1, updatedAtMs: 2, orderDigest: 'x' });
    show.closedTurns = Show.fromPartial({ closedTurns: [{ attempt: 2 }] }).closedTurns;
    show.rendering!.artifacts[0]!.key = 'shows/two/audio.wav';
  });
  expect(audit([finished()], [other])).toEqual({ lost: 0, stuck: 0, divergent: 0, problems: [] });
});

test.for<[string, (result: ShowResult) => unknown]>([
  ['status', ({ show }) => (show.status = Status.FAILED)],
  ['rounds', ({ show }) => show.rounds.push(show.rounds[0]!)],
  ['script', ({ show }) => show.rounds[0]!.script!.sections[0]!.lines.push('走了。')],
  ['cues', ({ show }) => (show.rounds[0]!.coaching!.sections[0]!.cues[0]!.line = 2)],
  ['verdict', ({ show }) => (show.rounds[0]!.verdict!.score = 81)],
  ['materials', ({ show }) => (show.rounds[0]!.materials!.items = [])],
  ['audio', ({ files }) => (files['audio.wav'] = 'bb')],
  ['list of files', ({ files }) => delete files['audio.wav']],
])('finds a show divergent by its %s', ([, change]) => {
  expect(audit([finished()], [finished(change)])).toMatchObject({ lost: 0, stuck: 0, divergent: 1 });
});

test('counts a show that is gone as lost, and one that still runs or was never taken as stuck', () => {
  const running = finished(({ show }) => (show.status = Status.RUNNING));
  const expected = [finished(), finished(), finished()];
  expect(audit(expected, ['gone', running])).toMatchObject({ lost: 1, stuck: 2, divergent: 0 });
});
