import { Effort } from '@openmic/protocol';
import { charactersIn } from '@openmic/script';
import { neededSeconds } from './arithmetic.ts';
import { peerReplies, timeAutogen } from './autogen.ts';
import type { Rig, Timed } from './rig.ts';

const charactersOf = ({ show }: Timed): number => charactersIn(show.rounds[0]?.script?.sections ?? []);

/** Three shows at the scripted pace. They mostly wait, so they can overlap. */
export async function measureLatency(rig: Rig) {
  const sample = await rig.makeRecorded(Effort.LOW);
  rig.model.peerReplies = peerReplies(sample.show, sample.calls);
  rig.model.paced = true;
  const [usual, lowest, [autogenSeconds = Number.NaN]] = await Promise.all([
    rig.makeRecorded(Effort.MEDIUM),
    rig.makeRecorded(Effort.LOW),
    timeAutogen(rig, 1),
  ]);
  rig.model.paced = false;
  const chainSeconds = neededSeconds(usual.calls);
  return {
    criticalPath: usual.seconds / chainSeconds,
    autogenSpeedup: autogenSeconds / lowest.seconds,
    latency: {
      usual: { seconds: usual.seconds, chainSeconds, characters: charactersOf(usual) },
      lowest: { seconds: lowest.seconds, calls: lowest.calls.length, characters: charactersOf(lowest) },
      autogen: { seconds: autogenSeconds, characters: charactersOf(sample) },
    },
  };
}
