import { badInput, OpenMicError } from '@openmic/errors';
import { Order } from '@openmic/protocol';
import type { ShowServiceServer } from '@openmic/protocol/grpc';
import { UnknownShow } from '../errors.ts';
import { BoxOffice, type BoxOfficeOptions } from './box-office.ts';
import type { Calls } from './calls.ts';
import type { DeadLetterOffice } from './dead-letter-office.ts';
import { type Following, followShow } from './follow-show.ts';
import { readArtifact } from './read-artifact.ts';

export interface ShowServiceOptions extends BoxOfficeOptions, Following {
  /** Absent for a bus that sets nothing aside. */
  deadLetters?: DeadLetterOffice | undefined;
}

export function showService(options: ShowServiceOptions, calls: Calls): ShowServiceServer {
  const { manager, blackboard, artifacts, deadLetters } = options;
  const boxOffice = new BoxOffice(options);
  const officeFor = (id: string): DeadLetterOffice => {
    if (!deadLetters) throw badInput(`There is no dead letter ${JSON.stringify(id)}.`);
    return deadLetters;
  };

  return {
    createShow: calls.unary(async ({ order = Order.create(), idempotencyKey }) => ({
      show: await boxOffice.create(order, idempotencyKey),
    })),
    getShow: calls.unary(async ({ id }) => ({ show: await manager.get(readId(id)) })),
    listShows: calls.unary(async (request) => {
      const { shows, unreadable, next = '' } = await blackboard.list(readPage(request));
      const failures = unreadable.map(({ code, message, hint = '' }) => ({ code, message, hint }));
      return { shows, unreadable: failures, nextPageToken: next };
    }),
    watchShow: calls.stream(({ id, afterRevision }, signal) =>
      followShow(options, { id: readId(id), afterRevision }, signal),
    ),
    cancelShow: calls.unary(async ({ id }) => ({ show: await manager.cancel(readId(id)) })),
    resumeShow: calls.unary(async ({ id, limits }) => ({ show: await boxOffice.resume(readId(id), limits) })),
    reviseShow: calls.unary(async (request) => ({
      show: await boxOffice.revise(readId(request.id), request),
    })),
    renderShow: calls.unary(async ({ id, staging }) => ({
      show: await boxOffice.render(readId(id), staging),
    })),
    deleteShow: calls.unary(async ({ id }) => {
      await boxOffice.delete(readId(id));
      return {};
    }),
    downloadArtifact: calls.stream(async function* (request) {
      const show = await manager.get(readId(request.id));
      for await (const chunk of readArtifact(artifacts, show, request)) yield { chunk };
    }),
    listDeadLetters: calls.unary(async (request) => {
      const page = readPage(request);
      const { letters = [], next = '' } = (await deadLetters?.list(page)) ?? {};
      return { deadLetters: letters, nextPageToken: next };
    }),
    retryDeadLetter: calls.unary(async ({ id }) => {
      const { accepted, reason } = await officeFor(id).retry(id);
      if (accepted) return {};
      throw new OpenMicError('retry-refused', `Dead letter ${id} was not taken. ${reason}`, {
        hint: `Remove it with: openmic dead-letters discard ${id}`,
      });
    }),
    discardDeadLetter: calls.unary(async ({ id }) => {
      await officeFor(id).discard(id);
      return {};
    }),
  };
}

/** An id becomes part of the bus's subjects and the stores' keys, so one that no show can have reaches neither. */
function readId(id: string): string {
  if (!/^\w[\w-]{0,63}$/.test(id)) throw new UnknownShow(id);
  return id;
}

function readPage({ pageSize, pageToken }: { pageSize: number; pageToken: string }): {
  limit: number;
  after: string | undefined;
} {
  if (!/^\d{0,15}$/.test(pageToken)) throw badInput('The page token is not one that this server gave.');
  return { limit: Math.min(pageSize || 20, 100), after: pageToken || undefined };
}
