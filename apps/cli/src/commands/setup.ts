import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { input, password, select } from '@inquirer/prompts';
import { writeWhole } from '@openmic/artifacts';
import { badInput } from '@openmic/errors';
import { listModels } from '@openmic/model-client';
import { readEnvText, validateVariables, withVariables } from '@openmic/settings';
import type { Context, Result } from '../context.ts';
import { type Preset, presets } from '../presets.ts';
import { probeChat } from '../probe-chat.ts';

interface Flags {
  model?: string;
  baseUrl?: string;
  keyStdin?: boolean;
  check: boolean;
}

const names = [...Object.keys(presets), 'local'];
const onStderr = { output: process.stderr };
const nothing = {
  OPENAI_BASE_URL: undefined,
  OPENAI_API_KEY: undefined,
  OPENMIC_MODEL: undefined,
  OPENMIC_EFFORT: undefined,
};

/** Saves a provider in `.env`. A provider that fails its trial call changes nothing. */
export async function run(context: Context, given: string, flags: Flags): Promise<Result> {
  const provider = given.toLowerCase() || (await chooseProvider());
  if (!names.includes(provider))
    throw badInput(`There is no provider ${JSON.stringify(given)}.`, `Choose one of ${names.join(', ')}.`);
  const preset = presets[provider];
  const changes: Record<string, string | undefined> = preset
    ? await connect(context, preset, flags)
    : nothing;

  const path = await realpath('.env').catch(() => resolve('.env'));
  await writeWhole(path, withVariables(readEnvText(path) ?? '', changes), { mode: 0o600 });
  for (const [name, value] of Object.entries(changes)) {
    if (process.env[name] === undefined || process.env[name] === value) continue;
    context.terminal.say(
      `Warning: ${name} is also set in the environment, which wins over .env. Remove it with: unset ${name}`,
    );
  }
  const model = changes.OPENMIC_MODEL;
  return {
    json: { provider, baseUrl: changes.OPENAI_BASE_URL, model, file: path },
    text: `Saved in ${path}. Shows now use ${model ?? 'the local model'}. Try: openmic make "租房"`,
  };
}

async function chooseProvider(): Promise<string> {
  if (!process.stdin.isTTY) throw badInput('No provider was named.', `Choose one of ${names.join(', ')}.`);
  const choices = names.map((value) => ({
    value,
    name: presets[value]?.label ?? 'None: use the local model',
  }));
  return select({ message: 'Which provider?', choices }, onStderr);
}

async function connect(
  { terminal, signal, settings }: Context,
  preset: Preset,
  flags: Flags,
): Promise<Record<string, string | undefined>> {
  const address =
    flags.baseUrl ??
    preset.baseUrl ??
    (process.stdin.isTTY ? await input({ message: 'Base URL:' }, onStderr) : '');
  const { OPENAI_BASE_URL: baseUrl = '' } = validateVariables(
    { OPENAI_BASE_URL: address.trim() },
    () => '--base-url',
  );
  const { OPENAI_API_KEY: apiKey } = validateVariables(
    { OPENAI_API_KEY: await readKey(preset, flags) },
    () => 'The key',
  );
  if (apiKey) settings.secrets.push(apiKey);

  // Some servers have no list of models. The trial call then tells what is wrong, if anything is.
  const listing = flags.check && !flags.model ? listModels({ baseUrl, apiKey }, signal) : Promise.resolve([]);
  const offered: string[] = await (preset.models.length > 0 ? listing.catch(() => []) : listing);
  const model =
    flags.model ??
    preset.models.find((name) => offered.includes(name)) ??
    (await chooseModel(offered, preset));
  if (flags.check) {
    terminal.say(`Trying ${model}.`);
    await probeChat({ baseUrl, apiKey, model }, signal);
  }
  return {
    OPENAI_BASE_URL: baseUrl,
    OPENAI_API_KEY: apiKey,
    OPENMIC_MODEL: model,
    OPENMIC_EFFORT: preset.effort,
  };
}

/** Never from a flag, where it would stay in the shell's history. */
async function readKey(preset: Preset, flags: Flags): Promise<string | undefined> {
  const message = preset.keyPage ? `API key, from ${preset.keyPage}:` : 'API key, if the server needs one:';
  const typed = (): Promise<string> | string =>
    process.stdin.isTTY ? password({ message, mask: true }, onStderr) : '';
  const key = (await (flags.keyStdin ? readAll(process.stdin) : typed())).trim();
  if (key === '' && preset.keyPage) {
    throw badInput(
      `${preset.label} needs an API key, from ${preset.keyPage}.`,
      'Type it when asked, or pipe it in with --key-stdin.',
    );
  }
  return key || undefined;
}

async function chooseModel(offered: string[], preset: Preset): Promise<string> {
  const [obvious] = offered.length > 0 ? offered : preset.models;
  if (obvious !== undefined && offered.length <= 1) return obvious;
  if (offered.length > 0 && process.stdin.isTTY)
    return select({ message: 'Which model?', choices: offered }, onStderr);
  throw badInput(
    'No model was named.',
    `Name one with --model.${obvious ? ` The server offers ${offered.slice(0, 10).join(', ')}.` : ''}`,
  );
}
