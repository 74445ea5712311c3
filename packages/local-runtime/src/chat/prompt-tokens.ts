import type { Message } from '@openmic/model-client';
import type { LlamaModel, Token } from 'node-llama-cpp';
import { compileChatTemplate } from './chat-template.ts';

const [controlType, userDefinedType] = [3, 4];

/** The tokens that mark up a conversation: control tokens, and added tags such as `<think>`. */
export function markupTokens(model: LlamaModel): Set<Token> {
  const { tokens, token_type: types } = model.fileInfo.metadata.tokenizer.ggml;
  const markup = new Set<Token>();
  for (const [token, type] of (types ?? []).entries()) {
    const isTag = Number(type) === userDefinedType && /^[<[].+[>\]]$/.test(tokens[token] ?? '');
    if (Number(type) === controlType || isTag) markup.add(token as Token);
  }
  return markup;
}

export function createPromptTokenizer(model: LlamaModel): (messages: Message[]) => Token[] {
  const { bos, bosString, eosString, shouldPrependBosToken } = model.tokens;
  const source = model.fileInfo.metadata.tokenizer.chat_template;
  const layOut = compileChatTemplate(source, { bos_token: bosString ?? '', eos_token: eosString ?? '' });
  const markup = markupTokens(model);
  const plain = (text: string): Token[] => model.tokenize(text, false, 'trimLeadingSpace');
  // llama.cpp matches added tags even in plain text, so they are spelled out.
  const spell = (token: Token): Token[] =>
    markup.has(token) ? [...model.detokenize([token], true)].flatMap(plain) : [token];

  return (messages) => {
    const tokens = layOut(messages).flatMap(({ text, fromTemplate }, index) =>
      fromTemplate
        ? model.tokenize(text, true, index === 0 ? undefined : 'trimLeadingSpace')
        : plain(text).flatMap(spell),
    );
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
  };
}
