import { BlockList, isIP } from 'node:net';

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

export function isLoopback(host: string): boolean {
  const version = isIP(host);
  return version === 0 ? host === 'localhost' : loopback.check(host, version === 6 ? 'ipv6' : 'ipv4');
}

/** Nothing unless it is `HOST:PORT`. An IPv6 host loses its brackets. */
export function splitAddress(address: string): { host: string; port: number } | undefined {
  const [, name, ipv6, port] = /^(?:([\w.-]+)|\[([\da-f:.]+)\]):(\d+)$/i.exec(address) ?? [];
  const host = name ?? ipv6;
  return host !== undefined && Number(port) <= 65_535 ? { host, port: Number(port) } : undefined;
}
