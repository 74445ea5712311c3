import { headers, type Msg, RequestError, TimeoutError } from '@nats-io/transport-node';
import { OpenMicError } from '@openmic/errors';
import { DeadLetterCause, DeadLetterKind, Receipt, Report, type Role, roles } from '@openmic/protocol';
import { isRole } from './access/names.ts';
import type { Connection } from './connection.ts';
import { tooLarge, trySetAside } from './set-aside.ts';

export type ReportHandler = (report: Report) => Promise<Receipt>;

/** On a reply that is no receipt: the report may be sent again. */
const failedHeader = 'OpenMic-Failed';
const unknownShow = 'There is no such show.';

/** An oversized result is replaced by a failure that says so. */
export async function sendReport(connection: Connection, report: Report): Promise<Receipt> {
  const { role } = report;
  if (!isRole(role)) throw new Error('The report names no role.');
  let payload = Report.encode(report).finish();
  if (payload.length > connection.payloadLimit()) {
    const failure = tooLarge('answer', payload.length, connection.payloadLimit());
    await trySetAside(connection, payload, {
      ...report,
      cause: DeadLetterCause.OVERSIZED,
      reason: failure.message,
      kind: DeadLetterKind.REPORT,
    });
    payload = Report.encode({ ...report, answer: undefined, failure }).finish();
  }
  const { client, names, timeoutMs } = connection;
  const reply = await connection.ask(() =>
    client.request(names.reportSubject(role), payload, { timeout: timeoutMs }).catch((error: unknown) => {
      const silent =
        error instanceof TimeoutError || (error instanceof RequestError && error.isNoResponders());
      throw silent ? noManager('No manager answered.') : error;
    }),
  );
  if (reply.headers?.has(failedHeader)) throw noManager('The manager could not take the report.');
  return Receipt.decode(reply.data);
}

function noManager(message: string): OpenMicError {
  return new OpenMicError('no-manager', message, { hint: "See the managers' logs.", retryable: true });
}

export function serveReports(connection: Connection, handle: ReportHandler): Disposable {
  const { client, names } = connection;
  let serving = true;

  async function answer(message: Msg): Promise<void> {
    // The broker lets only a role's own user publish on its subject. It does not check where a reply is to go.
    const role = roles.find((candidate) => names.reportSubject(candidate) === message.subject);
    if (!role) return;
    const receipt = serving
      ? await receive(connection, message.data, role, handle).catch((error: unknown) =>
          connection.onFault(error),
        )
      : undefined;
    if (!message.reply?.startsWith(`${names.inbox(role)}.`)) return;
    const head = headers();
    if (!receipt) head.set(failedHeader, 'true');
    message.respond(receipt ? Receipt.encode(receipt).finish() : undefined, { headers: head });
  }

  const subscription = client.subscribe(names.reportSubject('*'), {
    queue: 'managers',
    callback(error, message) {
      if (!error) answer(message).catch((fault: unknown) => connection.onFault(fault));
    },
  });
  return {
    [Symbol.dispose]() {
      // Reports that are already on their way are turned down, so that their workers need not wait to try again.
      serving = false;
      subscription.drain().catch(() => subscription.unsubscribe());
    },
  };
}

async function receive(
  connection: Connection,
  bytes: Uint8Array,
  role: Role,
  handle: ReportHandler,
): Promise<Receipt> {
  const report = readReport(bytes, role);
  const from = { kind: DeadLetterKind.REPORT, role };
  if (!report) {
    const reason = `The message from ${role} is not a report.`;
    await trySetAside(connection, bytes, { ...from, cause: DeadLetterCause.MALFORMED, reason });
    return { accepted: false, reason };
  }
  const receipt = await handle(report);
  if (report.answer && !receipt.accepted && receipt.reason === unknownShow) {
    const grounds = { ...report, ...from, cause: DeadLetterCause.UNKNOWN_SHOW, reason: unknownShow };
    await trySetAside(connection, bytes, grounds);
  }
  return receipt;
}

/** Nothing unless the bytes are a report. Its role is the given one, whatever it says. */
export function readReport(bytes: Uint8Array, role: Role): Report | undefined {
  try {
    const report = Report.decode(bytes);
    return report.showId !== '' && report.turnId !== '' ? { ...report, role } : undefined;
  } catch {
    return undefined;
  }
}
