import { describeError, OpenMicError } from '@openmic/errors';
import type { LocalModel } from '@openmic/model-store';

export function loadFailure(model: LocalModel, cause: unknown): OpenMicError {
  const message = `Cannot load the model ${model.name} from ${model.path}: ${describeError(cause)}`;
  const hint = 'Free some memory; if the download is damaged, delete it and run `openmic models pull`.';
  return new OpenMicError('local-model-failed', message, { hint, cause });
}
