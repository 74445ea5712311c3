import { OpenMicError } from '@openmic/errors';
import { Status } from '@openmic/protocol';
import { count } from '@openmic/telemetry';
import pLimit from 'p-limit';
import type { Gate } from '../manager.ts';
import type { Blackboard } from '../store/blackboard.ts';

const retryAfterMs = 5000;

/**
 * Refuses to open a show while `mostOpenShows` are running. One replica counts and saves one show at a time, so the
 * limit can be passed only by one show for each other replica.
 */
export function admission(blackboard: Blackboard, mostOpenShows: number): Gate {
  const oneAtATime = pLimit(1);
  return (stored, save) =>
    stored?.status === Status.RUNNING
      ? save()
      : oneAtATime(async () => {
          if ((await blackboard.countOpen()) < mostOpenShows) return save();
          count('openmic.shows.refused');
          throw new OpenMicError(
            'too-many-shows',
            `The server is at its limit of open shows, ${mostOpenShows}.`,
            {
              hint: `Try again in ${retryAfterMs / 1000} s, or cancel a show.`,
              retryable: true,
              retryAfterMs,
            },
          );
        });
}
