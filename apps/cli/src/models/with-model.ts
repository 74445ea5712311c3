import { badInput } from '@openmic/errors';
import { type Endpoint, listModels } from '@openmic/model-client';
import type { EndpointSetting } from '@openmic/settings';

/** With no model named, an endpoint that serves exactly one is unambiguous. */
export async function withModel(
  setting: EndpointSetting,
  variable: string,
  signal: AbortSignal | undefined,
): Promise<Endpoint> {
  if (setting.model !== undefined) return { ...setting, model: setting.model };
  const offered = await listModels(setting, signal);
  const [model] = offered;
  if (model !== undefined && offered.length === 1) return { ...setting, model };
  const choice =
    offered.length === 0
      ? 'lists no model'
      : `offers ${offered.length} models, such as ${offered.slice(0, 5).join(', ')}`;
  throw badInput(
    `${variable} is not set, and the endpoint ${choice}.`,
    `Set ${variable}, or run: openmic setup`,
  );
}
