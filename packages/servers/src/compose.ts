import type { Workshop } from '@openmic/toolbox';
import { installCondaProgram } from './conda-program.ts';

/** Never the one on `PATH`, which under this name is often version 1. */
export function installCompose(workshop: Workshop): Promise<string> {
  const name = 'docker-compose';
  return installCondaProgram(
    { program: name, package: name, version: '5.5.1', downloadBytes: 10e6 },
    workshop,
  );
}
