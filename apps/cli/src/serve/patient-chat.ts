import type { OpenMicError } from '@openmic/errors';
import type { ChatModel } from '@openmic/model-client';
import { keepTrying } from './keep-trying.ts';
import type { Log } from './log.ts';

/** A model server that is restarting or still loading refuses connections, or its proxy answers with an error. */
function isOutage({ code, retryable }: OpenMicError): boolean {
  return (
    code === 'endpoint-unreachable' || (retryable && ['connection-lost', 'provider-error'].includes(code))
  );
}

/** Asks again for up to `waitMs` while the endpoint is away. The turn keeps its lease meanwhile. */
export function patientChat(model: ChatModel, log: Log, waitMs: number): ChatModel {
  return {
    ask(question) {
      let deadline: number | undefined;
      return keepTrying(
        { log, signal: question.signal ?? new AbortController().signal },
        () => model.ask(question),
        (error) => isOutage(error) && Date.now() < (deadline ??= Date.now() + waitMs),
      );
    },
  };
}
