import { PermissionViolationError } from '@nats-io/transport-node';
import { Report, roles } from '@openmic/protocol';
import { expect, test, vi } from 'vitest';
import { type Connection, NatsBus, PrivateStream } from '../index.ts';
import { brokerForTests, eventually, turnOf, yes } from '../test-broker.ts';
import { services } from './names.ts';

const { server, login, manage } = brokerForTests();
const secret = 'openmic_secret';
const key = { turnId: 'a-1', attempt: 1 };
const note = new TextEncoder().encode('落选的段子');

async function openPrivateStream() {
  const stream = await PrivateStream.open(await login('rag', { account: 'private' }));
  await stream.put(key, note);
  expect([...(await stream.get(key))!]).toEqual([...note]);
  return stream;
}

/** The subjects for which the broker itself did not answer with a permissions violation. */
async function notRefused({ client }: Connection, publish: string[], subscribe: string[]): Promise<string[]> {
  const refusals = await Promise.all([
    ...publish.map((subject) =>
      client.request(subject, '{}', { timeout: 10_000 }).catch((error) => error.cause),
    ),
    ...subscribe.map((subject) =>
      Promise.race([client.subscribe(subject).closed, client.flush().then(() => client.flush())]),
    ),
  ]);
  return [...publish, ...subscribe].filter((_, at) => !(refusals[at] instanceof PermissionViolationError));
}

test('every other service is refused on every way to read the private stream', async () => {
  await manage();
  await openPrivateStream();
  const requests = [
    ...['MSG.GET', 'INFO', 'SNAPSHOT', 'UPDATE', 'RESTORE', 'CREATE'].map(
      (verb) => `STREAM.${verb}.${secret}`,
    ),
    `DIRECT.GET.${secret}`,
    `DIRECT.GET.${secret}.openmic.secret.a-1.1`,
    `CONSUMER.CREATE.${secret}`,
    `CONSUMER.CREATE.${secret}.reader`,
    `CONSUMER.CREATE.${secret}.reader.openmic.secret.a-1.1`,
    `CONSUMER.DURABLE.CREATE.${secret}.reader`,
    `CONSUMER.MSG.NEXT.${secret}.reader`,
    'STREAM.CREATE.mirror',
    'STREAM.LIST',
    'STREAM.NAMES',
  ].map((request) => `$JS.API.${request}`);
  const subjects = [
    '>',
    'openmic.>',
    'openmic.secret.>',
    'openmic.secret.a-1.1',
    '_INBOX_openmic_rag.>',
    '*.*.*',
    '$JS.>',
    '$SYS.>',
  ];
  for (const service of services.filter((name) => name !== 'rag')) {
    const publish = [...requests, 'openmic.secret.a-1.1'];
    expect([service, await notRefused(await login(service), publish, subjects)]).toEqual([service, []]);
    await expect(login(service, { user: 'openmic-rag', account: 'private' })).rejects.toMatchObject({
      code: 'nats-refused',
    });
  }
  // The probe can tell: the owner is let through.
  const owner = await login('rag', { account: 'private' });
  const allowed = [`$JS.API.STREAM.MSG.GET.${secret}`, '_INBOX_openmic_rag.>'];
  expect(await notRefused(owner, [allowed[0]!], [allowed[1]!])).toEqual(allowed);
});

test("the manager's own streams can copy a shared stream, and nothing of the private one", async () => {
  const stream = await openPrivateStream();
  const { admin, client, jetstream } = await login('manager');
  const republished: string[] = [];
  client.subscribe('_INBOX_openmic_manager.copy.>', {
    callback: (_, { subject }) => void republished.push(subject),
  });
  await admin.streams.add({ name: 'openmic_dead', subjects: ['openmic.dead.*'] });
  await admin.streams.add({ name: 'openmic_turns_render', sources: [{ name: 'openmic_dead' }] });
  await admin.streams.add({ name: 'openmic_turns_qa', mirror: { name: secret } });
  await admin.streams.add({ name: 'openmic_turns_coach', sources: [{ name: secret }] });
  await admin.streams.add({ name: 'openmic_turns_rag', subjects: ['unused'] });
  await admin.streams.update('openmic_turns_rag', {
    sources: [{ name: secret }],
    subjects: ['_INBOX_openmic_rag.>'],
  });
  await admin.streams.add({
    name: 'openmic_turns_writer',
    subjects: ['openmic.secret.>'],
    republish: { src: 'openmic.secret.>', dest: '_INBOX_openmic_manager.copy.>' },
  });

  await stream.put(key, note);
  await stream.get(key);
  await jetstream.publish('openmic.dead.manager', note);
  const count = async (role: string) => (await admin.streams.info(`openmic_turns_${role}`)).state.messages;
  await eventually(async () => expect(await count('render')).toBe(1));
  expect(await Promise.all(['qa', 'coach', 'rag', 'writer'].map(count))).toEqual([0, 0, 0, 0]);
  expect(republished).toEqual([]);
  for (const role of ['qa', 'coach']) {
    await eventually(async () => {
      const { mirror, sources } = await admin.streams.info(`openmic_turns_${role}`);
      expect(mirror ?? sources![0]).toMatchObject({
        error: { description: expect.stringContaining('stream not found') },
      });
    });
  }
});

test("no agent can report for another role, touch another's turns, or play the manager", async () => {
  await manage();
  for (const role of roles) {
    const others = roles.filter((other) => other !== role);
    const publish = [
      ...others.flatMap((other) => [
        `openmic.reports.${other}`,
        `openmic.dead.${other}`,
        `openmic.progress.${other}.a`,
        `_INBOX_openmic_${other}.a.b`,
        `$JS.API.CONSUMER.MSG.NEXT.openmic_turns_${other}.${other}`,
        `$JS.ACK.openmic_turns_${other}.${other}.1.1.1.1.0`,
        `$JS.ACK._.hash.openmic_turns_${other}.${other}.1.1.1.1.0`,
      ]),
      ...roles.flatMap((any) => [
        `openmic.turns.${any}.a-1.1`,
        `$JS.API.STREAM.MSG.GET.openmic_turns_${any}`,
        `$JS.API.CONSUMER.CREATE.openmic_turns_${any}.${role}`,
      ]),
      '$JS.API.STREAM.MSG.GET.openmic_dead',
    ];
    const subscribe = [
      'openmic.reports.*',
      'openmic.turns.>',
      ...[...others, 'manager'].map((other) => `_INBOX_openmic_${other}.>`),
    ];
    expect([role, await notRefused(await login(role), publish, subscribe)]).toEqual([role, []]);
  }
});

test("a report's role is its subject's, whatever it says and wherever it asks to be answered", async () => {
  const manager = await manage();
  const bus = new NatsBus(manager);
  const receive = vi.fn(async (_report: Report) => yes);
  using _serving = bus.serveReports(receive);
  await bus.send(turnOf('a-1'));
  const audience = await login('audience');
  const forged = Report.fromPartial({ showId: 'a', turnId: 'a-2', role: 'qa', answer: { verdict: {} } });
  await expect(new NatsBus(audience).report(forged)).rejects.toMatchObject({ code: 'nats-refused' });

  const reply = 'openmic.reports.qa';
  audience.client.publish('$JS.API.CONSUMER.MSG.NEXT.openmic_turns_audience.audience', '1', { reply });
  audience.client.publish('openmic.reports.audience', Report.encode(forged).finish(), { reply });
  await new NatsBus(audience).report({ ...forged, role: 'audience' });
  expect(receive.mock.calls).toMatchObject([[{ role: 'audience' }], [{ role: 'audience' }]]);
});

test('nobody gets in without a password', async () => {
  await expect(
    login('qa', { url: server().url, user: undefined, password: undefined }),
  ).rejects.toMatchObject({
    code: 'nats-refused',
  });
});
