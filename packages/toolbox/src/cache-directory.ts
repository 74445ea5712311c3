import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** The cache when `OPENMIC_CACHE` is not set. `scripts/lib/toolchain.sh` follows the same rule. */
export function defaultCacheDirectory(): string {
  const base = process.env.XDG_CACHE_HOME;
  return join(base !== undefined && isAbsolute(base) ? base : join(homedir(), '.cache'), 'openmic');
}
