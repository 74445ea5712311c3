import { badInput } from '@openmic/errors';
import { loadLocalEmbedder, type LocalChat, startLocalChat } from '@openmic/local-runtime';
import {
  type ChatModel,
  createChatModel,
  createEmbedder,
  type Embedder,
  type Endpoint,
  listModels,
} from '@openmic/model-client';
import { ensureModel } from '@openmic/model-store';
import type { ChatRole, EndpointSetting } from '@openmic/settings';
import { createRemoteVoice, defaultVoices, loadLocalVoice, type Voice } from '@openmic/voice';
import type { Context } from '../context.ts';

/** The models that the settings name. Each is fetched and loaded once, when first asked for. */
export class Models implements AsyncDisposable {
  readonly #context: Context;
  readonly #chats = new Map<string, Promise<ChatModel>>();
  #local: Promise<LocalChat> | undefined;
  #embedder: Promise<Embedder> | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Roles on one endpoint share a client, and so what it has learnt about the server. */
  chat(role: ChatRole): Promise<ChatModel> {
    const setting = this.#context.settings.endpoints[role];
    const key = JSON.stringify(setting ?? 'local');
    const chat = this.#chats.get(key) ?? this.#chatEndpoint(setting).then(createChatModel);
    this.#chats.set(key, chat);
    return chat;
  }

  embedder(): Promise<Embedder> {
    const { settings, workshop, signal } = this.#context;
    const setting = settings.endpoints.embedding;
    return (this.#embedder ??= setting
      ? withModel(setting, 'OPENMIC_EMBEDDING_MODEL', signal).then(createEmbedder)
      : ensureModel('embedding', workshop, settings.variables.OPENMIC_LOCAL_EMBEDDING_MODEL).then(
          loadLocalEmbedder,
        ));
  }

  async voice(name: string, gender: 'male' | 'female'): Promise<Voice> {
    const { settings, workshop } = this.#context;
    const { endpoints, variables } = settings;
    if (!endpoints.speech)
      return loadLocalVoice(name || defaultVoices[gender], workshop, variables.OPENMIC_LOCAL_VOICE_MODEL);
    // OpenAI's own names, which compatible servers map to theirs.
    const endpoint = { ...endpoints.speech, model: endpoints.speech.model ?? 'tts-1' };
    return createRemoteVoice(
      endpoint,
      name || { male: 'onyx', female: 'nova' }[gender],
      variables.OPENMIC_SPEECH_MAX_CHARACTERS,
    );
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await (await this.#local?.catch(() => undefined))?.close();
  }

  async #chatEndpoint(setting: EndpointSetting | undefined): Promise<Endpoint> {
    const { settings, workshop, signal } = this.#context;
    if (setting) return withModel(setting, 'OPENMIC_MODEL', signal);
    this.#local = ensureModel('chat', workshop, settings.variables.OPENMIC_LOCAL_MODEL).then(startLocalChat);
    return (await this.#local).endpoint;
  }
}

/** With no model named, an endpoint that serves exactly one is unambiguous. */
export async function withModel(
  setting: EndpointSetting,
  variable: string,
  signal: AbortSignal,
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
