import type { Workshop } from '@openmic/toolbox';
import { ensureCondaProgram } from './conda-program.ts';

export function installHelm(workshop: Workshop): Promise<string> {
  const helm = { program: 'helm', package: 'kubernetes-helm', version: '4.2.0', downloadBytes: 42e6 };
  return ensureCondaProgram(helm, workshop);
}
