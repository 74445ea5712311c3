import { createRequire } from 'node:module';
import { OpenMicError } from '@openmic/errors';
import type { Workshop } from './workshop.ts';

/** Noto Sans SC Bold. It is installed with the other packages, so the system's fonts never matter. */
export async function findFont(_workshop: Workshop): Promise<string | undefined> {
  try {
    return createRequire(import.meta.url).resolve(
      '@expo-google-fonts/noto-sans-sc/700Bold/NotoSansSC_700Bold.ttf',
    );
  } catch {
    return undefined;
  }
}

export async function ensureFont(workshop: Workshop): Promise<string> {
  const path = await findFont(workshop);
  if (path !== undefined) return path;
  throw new OpenMicError('font-missing', 'The subtitle font, Noto Sans SC, is missing from node_modules.', {
    hint: "Delete the node_modules folder in OpenMic's own folder and run the command again.",
  });
}
