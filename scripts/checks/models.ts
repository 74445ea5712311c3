import { ensureModel } from '@openmic/model-store';
import { ensureFfmpeg } from '@openmic/toolbox';
import { workshop } from './workshop.ts';

/** Fetches what the real tests use, so that no test's timeout has to cover a download. */
export async function fetchTestModels(): Promise<void> {
  const ready = [
    await ensureFfmpeg(workshop),
    (await ensureModel('voice', workshop)).name,
    (await ensureModel('embedding', workshop)).name,
    (await ensureModel('chat', workshop, 'granite-4.0-350m')).name,
  ];
  workshop.notify(`Ready: ${ready.join(', ')}.`);
}
