import { ensureModel, findModel, type Job } from '@openmic/model-store';
import { chatRoles } from '@openmic/settings';
import { ensureFfmpeg, ensureFont, findFfmpeg, findFont } from '@openmic/toolbox';
import type { Context } from '../context.ts';

/** Something that has to be on this machine. Both functions give its name or path. */
export interface Need {
  name: string;
  forVideo: boolean;
  /** Never downloads. */
  find: () => Promise<string | undefined>;
  ensure: () => Promise<string>;
}

export function usesLocalChat({ settings }: Pick<Context, 'settings'>): boolean {
  return chatRoles.some((role) => !settings.endpoints[role]);
}

const imageNeeds: Record<string, string[]> = {
  rag: ['embedding model'],
  render: ['font', 'ffmpeg', 'voice model'],
  model: ['chat model'],
};

/** What the settings leave to this machine, cheapest first. A container image needs only its own service's share. */
export function localNeeds(context: Pick<Context, 'settings' | 'workshop'>): Need[] {
  const { workshop, settings } = context;
  const { endpoints, variables } = settings;
  const model = (job: Job, choice: string | undefined): Need => ({
    name: `${job} model`,
    forVideo: job === 'voice',
    find: async () => (await findModel(job, workshop, choice))?.name,
    ensure: async () => (await ensureModel(job, workshop, choice)).name,
  });
  const needs = [
    { name: 'font', forVideo: true, find: () => findFont(workshop), ensure: () => ensureFont(workshop) },
    {
      name: 'ffmpeg',
      forVideo: true,
      find: () => findFfmpeg(workshop),
      ensure: () => ensureFfmpeg(workshop),
    },
    ...(endpoints.speech ? [] : [model('voice', variables.OPENMIC_LOCAL_VOICE_MODEL)]),
    ...(endpoints.embedding ? [] : [model('embedding', variables.OPENMIC_LOCAL_EMBEDDING_MODEL)]),
    ...(usesLocalChat(context) ? [model('chat', variables.OPENMIC_LOCAL_MODEL)] : []),
  ];
  const image = variables.OPENMIC_IMAGE;
  return needs.filter(({ name }) => image === undefined || imageNeeds[image]?.includes(name));
}
