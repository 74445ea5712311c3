import { clusterPatience } from '@openmic/actor';
import type { Settings } from '@openmic/settings';

type Time = 'leaseMs' | 'renewEveryMs' | 'lostAfterMs' | 'sweepEveryMs' | 'ackWaitMs' | 'graceMs' | 'drainMs';

/** Renewal and the sweeper's patience follow from the lease, so that no setting can put them at odds with it. */
export function timesOf({ variables }: Settings): Record<Time, number> {
  const leaseMs = toMs(variables.OPENMIC_LEASE_SECONDS ?? 30);
  return {
    leaseMs,
    renewEveryMs: Math.min(Math.round(leaseMs / 6), 5000),
    lostAfterMs: Math.min(leaseMs / 2, 15_000),
    sweepEveryMs: toMs(variables.OPENMIC_SWEEP_SECONDS ?? 5),
    ackWaitMs: toMs(variables.OPENMIC_ACK_WAIT_SECONDS ?? 30),
    graceMs: toMs(variables.OPENMIC_GRACE_SECONDS ?? clusterPatience.graceMs / 1000),
    drainMs: toMs(variables.OPENMIC_DRAIN_SECONDS ?? 0),
  };
}

export function toMs(seconds: number): number {
  return Math.ceil(seconds * 1000);
}
