import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { runProgram } from '@openmic/toolbox';
import { temporaryFolder } from '@openmic/toolbox/test-workshop';
import { onTestFinished } from 'vitest';

export interface TestProxy {
  url: string;
  /** All that clients have sent, as Latin-1. */
  sent: string;
  /** What becomes of the server's replies: `cut` closes the connection in their place. */
  replies: 'pass' | 'swallow' | 'cut';
}

/** Stands before a loopback server until the test ends. With a certificate it speaks TLS, and asks clients for the same one. */
export async function startProxy(
  target: string,
  certificate?: { cert: string; key: string },
): Promise<TestProxy> {
  const proxy: TestProxy = { url: '', sent: '', replies: 'pass' };
  const url = new URL(target);
  const port = Number(url.port);
  const clients = new Set<Socket>();
  function relay(client: Socket): void {
    clients.add(client);
    const upstream = connect(port, '127.0.0.1');
    for (const [one, other] of [
      [client, upstream],
      [upstream, client],
    ] as const)
      one
        .setNoDelay()
        .on('error', () => undefined)
        .on('close', () => other.end());
    client.on('data', (data: Buffer) => (proxy.sent += data.toString('latin1'))).pipe(upstream);
    upstream.on('data', (data) => {
      if (proxy.replies === 'pass') client.write(data);
      if (proxy.replies === 'cut') client.destroy();
    });
  }
  const server = certificate
    ? createTlsServer({ ...certificate, ca: certificate.cert, requestCert: true }, relay)
    : createServer(relay);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const client of clients) client.destroy();
  });
  url.port = String((server.address() as AddressInfo).port);
  proxy.url = certificate ? url.href.replace('://', 's://') : url.href;
  return proxy;
}

/** Self-signed for 127.0.0.1, so it is its own authority. */
export async function loopbackCertificate(): Promise<{ ca: string; cert: string; key: string }> {
  const folder = await temporaryFolder();
  const [certFile, keyFile] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=openmic -addext subjectAltName=IP:127.0.0.1';
  await runProgram('openssl', [...request.split(' '), '-out', certFile, '-keyout', keyFile], {
    hint: 'Install openssl.',
  });
  const cert = await readFile(certFile, 'utf8');
  return { ca: cert, cert, key: await readFile(keyFile, 'utf8') };
}
