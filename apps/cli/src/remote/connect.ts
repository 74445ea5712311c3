import { OpenMicClient } from '@openmic/client';
import { badInput } from '@openmic/errors';
import type { Context } from '../context.ts';

/** A client whose server has answered, so that a wrong address or token fails before anything is written. */
export async function connect({ settings, signal }: Context): Promise<OpenMicClient> {
  if (!settings.server)
    throw badInput('This command needs a cluster.', 'Name it with --server or OPENMIC_SERVER.');
  const client = new OpenMicClient(settings.server);
  try {
    await client.reach({ signal });
    return client;
  } catch (error) {
    client[Symbol.dispose]();
    throw error;
  }
}
