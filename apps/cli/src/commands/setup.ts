import { realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { input, password, select } from '@inquirer/prompts';
import { writeWhole } from '@openmic/artifacts';
import { badInput, describeError } from '@openmic/errors';
import { listModels } from '@openmic/model-client';
import { chatRoles, loadSettings, readEnvText, validateVariables, withVariables } from '@openmic/settings';
import type { Context, Host, Result } from '../context.ts';
import { unlessAborted } from '../interrupts.ts';
import { type Preset, presets } from '../presets.ts';
import { probeChat } from '../probe-chat.ts';

interface Flags {
  model?: string;
  baseUrl?: string;
  keyStdin?: boolean;
  check: boolean;
}

const names = [...Object.keys(presets), 'local'];
const onTerminal = ({ stdin, stderr }: Host): object => ({ input: stdin, output: stderr });
const nothing = {
  OPENAI_BASE_URL: undefined,
  OPENAI_API_KEY: undefined,
  OPENMIC_MODEL: undefined,
  OPENMIC_EFFORT: undefined,
};

/** Saves a provider in `.env`. A provider that fails its trial call changes nothing. */
export async function run(context: Context, given: string, flags: Flags): Promise<Result> {
  const { host, terminal } = context;
  const provider = given.toLowerCase() || (await chooseProvider(host));
  if (!names.includes(provider))
    throw badInput(`There is no provider ${JSON.stringify(given)}.`, `Choose one of ${names.join(', ')}.`);
  if (flags.model?.trim() === '') throw badInput('--model is empty.');
  const path = await realpath('.env').catch(() => resolve('.env'));
  if ((await stat(path).catch(() => undefined))?.isDirectory()) {
    throw badInput(
      `${path} is a folder, so the settings cannot be saved there.`,
      'Run this from another folder, or export OPENAI_BASE_URL, OPENAI_API_KEY and OPENMIC_MODEL.',
    );
  }
  const preset = presets[provider];
  const changes: Record<string, string | undefined> = preset
    ? await connect(context, preset, flags)
    : nothing;

  await writeWhole(path, withVariables(readEnvText(path) ?? '', changes), { mode: 0o600 });
  for (const warning of conflicts(host, changes)) terminal.say(`Warning: ${warning}`);
  const model = changes.OPENMIC_MODEL;
  return {
    json: { provider, baseUrl: changes.OPENAI_BASE_URL, model, file: path },
    text: `Saved in ${path}. Shows now use ${model ?? 'the local model'}. Try: openmic make "租房"`,
  };
}

/** Whatever keeps the saved choice from taking effect. */
function conflicts({ env }: Host, changes: Record<string, string | undefined>): string[] {
  const exported = Object.entries(changes)
    .filter(([name, value]) => env[name] !== undefined && env[name] !== (value ?? ''))
    .map(
      ([name]) =>
        `${name} is also set in the environment, which wins over .env. Remove it with: unset ${name}`,
    );
  try {
    const { variables } = loadSettings({ env, directory: process.cwd() });
    const ownSettings = chatRoles
      .flatMap((role) => ['BASE_URL', 'MODEL'].map((part) => `OPENMIC_${role.toUpperCase()}_${part}`))
      .filter((name) => name in variables);
    return [...exported, ...ownSettings.map((name) => `${name} is set, and still applies to its role.`)];
  } catch (error) {
    return [...exported, describeError(error)];
  }
}

async function chooseProvider(host: Host): Promise<string> {
  if (!host.stdin.isTTY) throw badInput('No provider was named.', `Choose one of ${names.join(', ')}.`);
  const choices = names.map((value) => ({
    value,
    name: presets[value]?.label ?? 'None: use the local model',
  }));
  return select({ message: 'Which provider?', choices }, onTerminal(host));
}

async function connect(
  context: Context,
  preset: Preset,
  flags: Flags,
): Promise<Record<string, string | undefined>> {
  const { host, terminal, signal, settings } = context;
  const address =
    flags.baseUrl ??
    preset.baseUrl ??
    (host.stdin.isTTY ? await input({ message: 'Base URL:' }, onTerminal(host)) : '');
  if (address.trim() === '') throw badInput('No address was given.', 'Give one with --base-url.');
  const { OPENAI_BASE_URL: baseUrl = '' } = validateVariables(
    { OPENAI_BASE_URL: address.trim() },
    () => '--base-url',
  );
  const { OPENAI_API_KEY: apiKey } = validateVariables(
    { OPENAI_API_KEY: await readKey(context, preset, flags) },
    () => 'The key',
  );
  if (apiKey) settings.secrets.push(apiKey);

  // Some servers have no list of models. The trial call then tells what is wrong, if anything is.
  const listing = flags.check && !flags.model ? listModels({ baseUrl, apiKey }, signal) : Promise.resolve([]);
  const offered: string[] = await (preset.models.length > 0 ? listing.catch(() => []) : listing);
  const model =
    flags.model ??
    preset.models.find((name) => offered.includes(name)) ??
    (await chooseModel(host, offered, preset));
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
async function readKey({ host, signal }: Context, preset: Preset, flags: Flags): Promise<string | undefined> {
  const message = preset.keyPage ? `API key, from ${preset.keyPage}:` : 'API key, if the server needs one:';
  const typed = (): Promise<string> | string =>
    host.stdin.isTTY ? password({ message, mask: true }, onTerminal(host)) : '';
  const key = (await (flags.keyStdin ? unlessAborted(readAll(host.stdin), signal) : typed())).trim();
  if (key === '' && preset.keyPage) {
    throw badInput(
      `${preset.label} needs an API key, from ${preset.keyPage}.`,
      'Type it when asked, or pipe it in with --key-stdin.',
    );
  }
  return key || undefined;
}

async function chooseModel(host: Host, offered: string[], preset: Preset): Promise<string> {
  const [obvious] = offered.length > 0 ? offered : preset.models;
  if (obvious !== undefined && offered.length <= 1) return obvious;
  if (offered.length > 0 && host.stdin.isTTY)
    return select({ message: 'Which model?', choices: offered }, onTerminal(host));
  throw badInput(
    'No model was named.',
    `Name one with --model.${obvious ? ` The server offers ${offered.slice(0, 10).join(', ')}.` : ''}`,
  );
}
