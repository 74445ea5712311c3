import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { createFrameReader, type Frame } from './frames.ts';
import type { Meddler } from './meddler.ts';

export interface NatsProxy extends AsyncDisposable {
  url: string;
}

/**
 * Stands between the services and the broker, and passes each message on as the meddler says. Later ones overtake a
 * delayed one, and it is dropped if its connection closes first.
 */
export async function startNatsProxy(brokerUrl: string, meddler: Meddler): Promise<NatsProxy> {
  const broker = new URL(brokerUrl);
  const sockets = new Set<Socket>();

  function relay(from: Socket, to: Socket, onPassed?: (frame: Frame) => void): void {
    const read = createFrameReader();
    const pass = (frame: Frame): void => {
      if (!to.writable) return;
      to.write(frame.bytes);
      onPassed?.(frame);
    };
    sockets.add(from.setNoDelay());
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      to.destroy();
    });
    from.on('data', (chunk: Buffer) => {
      to.cork();
      for (const frame of read(chunk)) {
        for (const delayMs of meddler.delaysFor(frame)) {
          if (delayMs === 0) pass(frame);
          else setTimeout(pass, delayMs, frame).unref();
        }
      }
      to.uncork();
    });
  }

  const server = createServer((service) => {
    const upstream = connect(Number(broker.port), broker.hostname);
    relay(service, upstream);
    relay(upstream, service, (frame) => meddler.noteDelivery(frame));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `nats://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async [Symbol.asyncDispose]() {
      const closed = server[Symbol.asyncDispose]();
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
