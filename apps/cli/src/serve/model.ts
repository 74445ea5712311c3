import { startLocalChat } from '@openmic/local-runtime';
import { ensureModel } from '@openmic/model-store';
import { startModelServer } from './model-server.ts';
import { listenAddress } from './needs.ts';
import type { Prepare } from './service.ts';
import { timesOf } from './times.ts';

export const prepare: Prepare = ({ settings, workshop, resources, signal }) => {
  const { variables } = settings;
  const address = listenAddress(variables, 8080, 'OPENMIC_LOCAL_API_KEY');
  return async () => {
    const model = await ensureModel('chat', { ...workshop, signal }, variables.OPENMIC_LOCAL_MODEL);
    const chat = resources.adopt(await startLocalChat(model), (started) => started.close());
    const server = await startModelServer({
      ...address,
      key: variables.OPENMIC_LOCAL_API_KEY,
      graceMs: timesOf(settings).graceMs,
      handle: chat.endpoint.fetch,
    });
    return resources.use(server).baseUrl;
  };
};
