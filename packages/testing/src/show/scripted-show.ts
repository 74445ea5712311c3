import { scriptedEmbeddings, scriptedSpeech } from '../scripted-routes.ts';
import {
  type ChatRequest,
  type Reply,
  type Routes,
  type ScriptedEndpoint,
  startScriptedEndpoint,
} from '../scripted-endpoint.ts';
import { isQuestionName, type Json, type QuestionName, usualReply } from './usual-replies.ts';

/** Answers in place of the scripted show. Giving nothing leaves the usual reply. */
export type Override = (request: ChatRequest, usual: Json) => Reply | void | Promise<Reply | void>;

export type Overrides = Partial<Record<QuestionName, Override>>;

export interface ScriptedShow extends ScriptedEndpoint {
  /** The settings that send chat, embeddings and speech here. */
  env: Record<string, string>;
}

/** A responder under which a show is approved in one round. It keeps no state, and throws on a surprise question. */
export function scriptedShow(overrides: Overrides = {}, seed = ''): (request: ChatRequest) => Promise<Reply> {
  return async (request) => {
    const { name } = request;
    if (!isQuestionName(name)) throw new Error(`The scripted show did not expect the question ${name}.`);
    const usual = usualReply(name, request, seed);
    return (await overrides[name]?.(request, usual)) ?? { json: usual };
  };
}

/** Every model that a show needs, on one loopback port. */
export async function startScriptedShow(
  overrides: Overrides = {},
  { seed, ...routes }: Routes & { seed?: string } = {},
): Promise<ScriptedShow> {
  const endpoint = await startScriptedEndpoint(scriptedShow(overrides, seed), {
    embeddings: scriptedEmbeddings,
    speech: scriptedSpeech,
    ...routes,
  });
  const env = {
    OPENAI_BASE_URL: endpoint.baseUrl,
    OPENMIC_MODEL: 'scripted',
    OPENMIC_EMBEDDING_MODEL: 'scripted-embedding',
    OPENMIC_SPEECH_MODEL: 'scripted-speech',
  };
  return { ...endpoint, env };
}
