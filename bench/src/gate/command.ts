import { join } from 'node:path';
import { badInput } from '@openmic/errors';
import { createChatModel } from '@openmic/model-client';
import { loadSettings } from '@openmic/settings';
import type { Benchmark } from '../benchmark.ts';
import { parseFlags, wholeNumber } from '../flags.ts';
import { readSet } from './reviewed-set.ts';
import { runGate } from './run-gate.ts';
import { savedTurn } from './saved-turn.ts';

export const gate: Benchmark = async (args, workshop) => {
  const firstFlag = args.findIndex((word) => word.startsWith('-'));
  const files = firstFlag < 0 ? args : args.slice(0, firstFlag);
  if (files.length === 0)
    throw badInput('Name the show.json files of some shows first.', 'Run: scripts/bench gate FILE...');
  const flags = parseFlags(args.slice(files.length), {
    out: { type: 'string', default: join(workshop.cacheDirectory, 'bench', 'gate') },
    seed: { type: 'string', default: '1' },
    concurrency: { type: 'string', default: '8' },
  });
  const concurrency = wholeNumber('--concurrency', flags.concurrency);
  const sets = await Promise.all(files.map(readSet));

  const { endpoints } = loadSettings({ env: process.env, directory: process.cwd() });
  function turnOf(role: 'qa' | 'writer') {
    const setting = endpoints[role];
    if (!setting?.model) {
      throw badInput(`No endpoint and model are set for ${role}.`, 'Set OPENAI_BASE_URL and OPENMIC_MODEL.');
    }
    const { model } = setting;
    const chat = createChatModel({ ...setting, model });
    return { model, turn: savedTurn(chat, join(flags.out, 'replies'), model, workshop.signal) };
  }
  const [qa, writer] = [turnOf('qa'), turnOf('writer')];
  const options = { seed: flags.seed, out: flags.out, concurrency, qa: qa.turn, writer: writer.turn };
  const { figures, passed } = await runGate(sets, options, workshop.notify);
  return { figures: { models: { qa: qa.model, writer: writer.model }, ...figures }, passed };
};
