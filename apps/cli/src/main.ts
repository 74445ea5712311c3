import { restartWithEngineFlags } from './engine-flags.ts';

restartWithEngineFlags(process);
const { run } = await import('./run.ts');
const exitCode = await run(process.argv.slice(2), process);
// Native model threads may outlive their work, so the process ends itself once its output is written.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
);
process.exit(exitCode);
