import type { Receipt, RenderOptions, Report, Show, Turn } from '@openmic/protocol';

/** Limits that a user may set again when a show is taken up again. */
export interface Limits {
  roundLimit?: number | undefined;
  tokenCeiling?: number | undefined;
}

export type Event =
  | { type: 'start' }
  | { type: 'report'; report: Report }
  /** `missing` names the unclaimed turns that the bus no longer holds. */
  | { type: 'sweep'; missing: { id: string; attempt: number }[] }
  | { type: 'cancel' }
  | ({ type: 'resume' } & Limits)
  | ({ type: 'revise'; note: string; scriptOnly: boolean } & Limits)
  | { type: 'render'; options: RenderOptions };

export interface Moment {
  nowMs: number;
  /** How long a claim or a renewal holds a turn. */
  leaseMs: number;
}

export interface Advance {
  /** The very object that came in when there is nothing to save. */
  show: Show;
  /** To be sent only after the show is saved. */
  turns: Turn[];
  receipt: Receipt;
}
