import { newShowId, type Order } from '@openmic/manager';
import { Effort } from '@openmic/protocol';
import {
  readAvoid,
  readMinutes,
  readRenderOptions,
  readRequiredText,
  readText,
  type StagingFlags,
} from '../arguments.ts';
import type { Context, Result } from '../context.ts';
import { Home } from '../embedded/home.ts';
import { localNeeds, usesLocalChat } from '../embedded/local-needs.ts';
import { runShow } from '../embedded/run-show.ts';

interface Flags extends StagingFlags {
  minutes: string;
  style?: string;
  audience?: string;
  avoid?: string[];
  video: boolean;
  out?: string;
}

export async function run(context: Context, topic: string, flags: Flags): Promise<Result> {
  const order = readOrder(context, topic, flags);
  // A model that is chosen wrongly is bad input, and is said so before anything is fetched.
  const needs = localNeeds(context).filter(({ forVideo }) => flags.video || !forVideo);
  const found = await Promise.all(needs.map(({ find }) => find()));

  using home = await Home.open(context.settings.home);
  const id = newShowId();
  return await runShow(context, home, {
    id,
    out: flags.out,
    renderOptions: order.renderOptions,
    async begin() {
      // With an endpoint, downloads wait until their stage, so that a wrong key or address fails at once.
      if (usesLocalChat(context)) {
        context.terminal.say(
          'Using the local model. For a faster, funnier show, connect a provider with: openmic setup',
        );
        for (const need of needs.filter((_, index) => found[index] === undefined)) await need.ensure();
      }
      return home.manager.create(id, order);
    },
  }).catch(async (error: unknown) => {
    if (!(await home.blackboard.get(id))) await home.forget(id);
    throw error;
  });
}

function readOrder({ settings }: Context, topic: string, flags: Flags): Order {
  const { variables, endpoints } = settings;
  const low = (variables.OPENMIC_EFFORT ?? (endpoints.writer ? 'medium' : 'low')) === 'low';
  const renderOptions = readRenderOptions(settings, flags);
  return {
    brief: {
      topic: readRequiredText('The topic', topic, 'openmic make "租房"'),
      ...readMinutes(flags.minutes),
      style: readText('--style', flags.style ?? ''),
      audience: readText('--audience', flags.audience ?? ''),
      avoid: readAvoid(flags.avoid),
      temperature: variables.OPENMIC_TEMPERATURE ?? 0.1,
      effort: low ? Effort.LOW : Effort.MEDIUM,
    },
    roundLimit: variables.OPENMIC_ROUNDS ?? (low ? 2 : 3),
    tokenCeiling: variables.OPENMIC_MAX_TOKENS ?? 200_000,
    renderOptions: flags.video ? renderOptions : undefined,
  };
}
