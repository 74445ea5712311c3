import { once } from 'node:events';
import { createServer } from 'node:http';
import { createChatModel } from '@openmic/model-client';
import { freePorts } from '@openmic/servers/free-ports';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Log } from './log.ts';
import { patientChat } from './patient-chat.ts';

const question = { name: 'joke', messages: [], schema: z.object({}), temperature: 0, maxTokens: 9 };
const reply = 'data: {"choices":[{"delta":{"content":"{}"},"finish_reason":"stop"}]}\n\n';

async function absentModel(waitMs: number) {
  const [port] = await freePorts(1);
  const lines: string[] = [];
  const log = new Log('writer', [], (line) => lines.push(line));
  const model = createChatModel({ baseUrl: `http://127.0.0.1:${port}/v1`, model: 'm' });
  return { chat: patientChat(model, log, waitMs), port, lines };
}

test('a question outlasts a restart of the model server', async () => {
  const { chat, port, lines } = await absentModel(600_000);
  const asked = chat.ask(question);
  await expect.poll(() => lines.join(), { timeout: 30_000 }).toContain('"event":"waiting"');
  await using server = createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/event-stream', connection: 'close' }).end(reply),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');
  expect(await asked).toEqual({});
});

test.each([0, 300])('a server that stays away fails the question after %i ms', async (waitMs) => {
  const { chat } = await absentModel(waitMs);
  await expect(chat.ask(question)).rejects.toMatchObject({ code: 'endpoint-unreachable' });
});
