import { OpenMicError } from '@openmic/errors';
import { type CorpusCalls, eachCorpusCall } from '@openmic/protocol';
import type { CorpusServiceServer } from '@openmic/protocol/grpc';
import type { Calls } from './calls.ts';

/** The manager holds no corpus: it passes each call on, and calls it off when its caller goes. */
export function corpusService(corpus: CorpusCalls | undefined, calls: Calls): CorpusServiceServer {
  return eachCorpusCall((name) =>
    calls.unary<unknown, never>(async (request, signal) => {
      if (!corpus) throw new OpenMicError('no-rag', 'This server has no corpus.');
      return (await corpus[name](request as never, signal)) as never;
    }),
  );
}
