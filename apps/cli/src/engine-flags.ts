/**
 * A chat agent only waits for a model, so V8's optimising compilers buy it no speed, and their working memory is never
 * given back. Nor does it need a heap that grows to suit the machine.
 */
const frugal = [
  '--optimize-for-size',
  '--no-opt',
  '--no-maglev',
  '--no-wasm-tier-up',
  '--no-wasm-dynamic-tiering',
];

const flagsByService = new Map([
  ...['audience', 'director', 'writer', 'coach', 'qa'].map((role) => [role, frugal] as const),
  // It parses a whole show for each report, so it keeps its compilers. Its heap would grow with that garbage.
  ['manager', ['--optimize-for-size']],
]);

type Process = Pick<NodeJS.Process, 'argv' | 'execArgv' | 'execPath' | 'execve'>;

/**
 * V8 reads its flags only at the start, so a service that lacks its own starts again in place, with the same process
 * id. Otherwise this returns. The flags that Node.js was given come last, and so overrule these.
 */
export function restartWithEngineFlags(host: Process): void {
  const [, ...args] = host.argv;
  const [command, service = ''] = args.slice(1).filter((word) => !word.startsWith('-'));
  const flags = command === 'serve' ? flagsByService.get(service) : undefined;
  const lacking = flags?.filter((flag) => !host.execArgv.includes(flag)) ?? [];
  if (lacking.length > 0)
    host.execve?.(host.execPath, [host.execPath, ...lacking, ...host.execArgv, ...args]);
}
