import { Effort } from '@openmic/protocol';
import type { Settings } from '@openmic/settings';

/** Each effort by the name that users give it. */
export const efforts = { low: Effort.LOW, medium: Effort.MEDIUM, high: Effort.HIGH };

/** What stands in for the parts that an order leaves open. */
export interface OrderDefaults {
  effort: Effort;
  roundLimit?: number | undefined;
  tokenCeiling?: number | undefined;
  temperature?: number | undefined;
  voice?: string | undefined;
  /** Throws for a voice that the renderer does not have. */
  checkVoice?: ((name: string) => void) | undefined;
}

/** A speech server's voices are not known, so only local ones are checked. */
export function orderDefaults(
  { variables, endpoints }: Settings,
  checkLocalVoice: (name: string) => void,
): OrderDefaults {
  return {
    effort: efforts[variables.OPENMIC_EFFORT ?? (endpoints.writer ? 'medium' : 'low')],
    roundLimit: variables.OPENMIC_ROUNDS,
    tokenCeiling: variables.OPENMIC_MAX_TOKENS,
    temperature: variables.OPENMIC_TEMPERATURE,
    voice: variables.OPENMIC_VOICE,
    checkVoice: endpoints.speech ? undefined : checkLocalVoice,
  };
}
