import { createEmbedder, type Embedder } from '@openmic/model-client';
import { ensureModel } from '@openmic/model-store';
import type { Settings } from '@openmic/settings';
import { inModelCall } from '@openmic/telemetry';
import type { Workshop } from '@openmic/toolbox';
import { withModel } from './with-model.ts';

export async function openEmbedder(
  { endpoints, variables }: Settings,
  workshop: Workshop,
): Promise<Embedder> {
  if (endpoints.embedding)
    return createEmbedder(await withModel(endpoints.embedding, 'OPENMIC_EMBEDDING_MODEL', workshop.signal));
  const { loadLocalEmbedder } = await import('@openmic/local-runtime');
  const local = await loadLocalEmbedder(
    await ensureModel('embedding', workshop, variables.OPENMIC_LOCAL_EMBEDDING_MODEL),
  );
  const request = { operation: 'embeddings', provider: 'local', model: local.name } as const;
  return {
    name: local.name,
    embed: (texts, signal) => inModelCall(request, () => local.embed(texts, signal)),
  };
}
