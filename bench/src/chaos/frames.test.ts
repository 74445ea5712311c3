import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFrameReader } from './frames.ts';

const frames = [
  ['PING', '', '', 'PING\r\n'],
  ['PUB', 'a.b', '', 'PUB a.b 6\r\nPING\r\n\r\n'],
  ['PUB', 'a.b', 'inbox', 'PUB a.b inbox 0\r\n\r\n'],
  ['HPUB', 'a.c', 'inbox', 'HPUB a.c inbox 12 15\r\nNATS/1.0\r\n\r\n笑\r\n'],
  ['SUB', '', '', 'SUB a.* 7\r\n'],
  ['MSG', 'a.b', '', 'MSG a.b 7 2\r\nhi\r\n'],
  ['HMSG', 'a.b', 'ack', 'HMSG a.b 7 ack 12 12\r\nNATS/1.0\r\n\r\n\r\n'],
];

test('finds the same frames wherever the stream is cut', async () => {
  const stream = Buffer.from(frames.map((frame) => frame[3]).join(''));
  const property = fc.property(fc.array(fc.nat(stream.length)), (cuts) => {
    const read = createFrameReader();
    const edges = [0, ...cuts.toSorted((a, b) => a - b)];
    const found = edges.flatMap((edge, index) => read(stream.subarray(edge, edges[index + 1])));
    expect(found.map(({ verb, subject, reply, bytes }) => [verb, subject, reply, String(bytes)])).toEqual(
      frames,
    );
  });
  await fc.assert(property, { seed: 1 });
});
