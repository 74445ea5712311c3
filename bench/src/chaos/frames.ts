/** One operation of the NATS protocol. */
export interface Frame {
  /** Such as `PUB`, `HMSG` or `PING`. */
  verb: string;
  /** Empty unless it carries a message. */
  subject: string;
  reply: string;
  /** All of it, as it came. */
  bytes: Buffer;
}

/** For each verb that carries a message, the words on its line when it has no reply subject, and where that would be. */
const layouts = new Map([
  ['PUB', { words: 3, replyAt: 2 }],
  ['HPUB', { words: 4, replyAt: 2 }],
  ['MSG', { words: 4, replyAt: 3 }],
  ['HMSG', { words: 5, replyAt: 3 }],
]);

/** Gives a function that takes one direction's bytes as they arrive, and returns the frames that they complete. */
export function createFrameReader(): (chunk: Buffer) => Frame[] {
  let unread: Buffer = Buffer.alloc(0);
  return (chunk) => {
    unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
    const frames: Frame[] = [];
    for (let frame; (frame = firstFrame(unread)); unread = unread.subarray(frame.bytes.length))
      frames.push(frame);
    return frames;
  };
}

function firstFrame(bytes: Buffer): Frame | undefined {
  const lineEnd = bytes.indexOf('\r\n');
  if (lineEnd < 0) return undefined;
  const words = bytes.toString('latin1', 0, lineEnd).trim().split(/\s+/);
  const [verb = '', subject = ''] = words;
  const layout = layouts.get(verb);
  if (!layout) return { verb, subject: '', reply: '', bytes: bytes.subarray(0, lineEnd + 2) };
  const end = lineEnd + 2 + Number(words.at(-1)) + 2;
  if (bytes.length < end) return undefined;
  const reply = words.length > layout.words ? (words[layout.replyAt] ?? '') : '';
  return { verb, subject, reply, bytes: bytes.subarray(0, end) };
}
