import { describeError, OpenMicError } from '@openmic/errors';
import { Show } from '@openmic/protocol';

/**
 * Raise this when a stored show needs more than new optional fields, and migrate older ones in `parseShow`.
 *
 * 1: `openmic.v1.Show` in protobuf's JSON form.
 */
export const formatVersion = 1;

export function stringifyShow(show: Show, indent?: number): string {
  return JSON.stringify(Show.toJSON(show), undefined, indent);
}

export function parseShow(id: string, text: string): Show {
  let version: number;
  try {
    const json = JSON.parse(text) as { formatVersion?: unknown };
    version = Number(json.formatVersion);
    if (!Number.isInteger(version)) throw new Error('it has no format version');
    if (version === formatVersion) {
      const show = Show.fromJSON(json);
      if (show.rounds.length === 0) throw new Error('it has no round');
      return show;
    }
  } catch (cause) {
    throw new OpenMicError('damaged-show', `Show ${id} is damaged: ${describeError(cause)}`, {
      hint: `Remove it with: openmic delete ${id}`,
      cause,
    });
  }
  throw new OpenMicError(
    'unknown-format',
    `Show ${id} is stored in format ${version}; this release reads ${formatVersion}.`,
    {
      hint: 'Update OpenMic.',
    },
  );
}
