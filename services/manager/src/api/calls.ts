import { once } from 'node:events';
import {
  type handleServerStreamingCall,
  type handleUnaryCall,
  status,
  type StatusObject,
} from '@grpc/grpc-js';
import { calledFrom } from '../telemetry/runs.ts';
import { toStatus } from './grpc-status.ts';

export interface CallOptions {
  /** Hidden from the errors that callers get. */
  secrets?: readonly string[] | undefined;
  /** Told of each failure that is the server's, not the caller's. */
  onFault: (error: unknown) => void;
}

/** Turns async functions and generators into gRPC handlers. */
export class Calls {
  readonly #options: CallOptions;
  readonly #streams = new Set<AbortController>();
  #ended: Error | undefined;

  constructor(options: CallOptions) {
    this.#options = options;
  }

  /** The signal aborts when the caller cancels, goes away or reaches its deadline. */
  unary<Request, Response>(
    answer: (request: Request, signal: AbortSignal) => Promise<Response>,
  ): handleUnaryCall<Request, Response> {
    return (call, done) => {
      const stop = new AbortController();
      const { signal } = stop;
      call.on('cancelled', () => stop.abort());
      void calledFrom(String(call.metadata.get('traceparent')[0]), () => answer(call.request, signal)).then(
        (response) => done(null, response),
        (error: unknown) =>
          done(signal.aborted && error === signal.reason ? toStatus(error) : this.#statusOf(error)),
      );
    };
  }

  /** The generator is asked for a message only when the caller has room for it. */
  stream<Request, Response>(
    answer: (request: Request, signal: AbortSignal) => AsyncIterable<Response>,
  ): handleServerStreamingCall<Request, Response> {
    return (call) => {
      const stop = new AbortController();
      const { signal } = stop;
      call.on('cancelled', () => stop.abort());
      this.#streams.add(stop);
      if (this.#ended) stop.abort(this.#ended);
      const send = async (): Promise<void> => {
        for await (const message of answer(call.request, signal)) {
          signal.throwIfAborted();
          if (!call.write(message)) await once(call, 'drain', { signal });
        }
        call.end();
      };
      void send()
        .catch((error: unknown) =>
          call.emit('error', signal.aborted ? toStatus(signal.reason) : this.#statusOf(error)),
        )
        .finally(() => this.#streams.delete(stop));
    };
  }

  /** Ends every stream, present or later, with this error. */
  endStreams(error: Error): void {
    this.#ended = error;
    for (const stop of this.#streams) stop.abort(error);
  }

  #statusOf(error: unknown): StatusObject {
    const failed = toStatus(error, this.#options.secrets);
    if (failed.code === status.INTERNAL || failed.code === status.UNAVAILABLE) this.#options.onFault(error);
    return failed;
  }
}
