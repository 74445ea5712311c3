import { Template } from '@huggingface/jinja';
import type { Message } from '@openmic/model-client';

/** Only a piece that is `fromTemplate` may be read as special tokens. */
export interface Piece {
  text: string;
  fromTemplate: boolean;
}

/** For a GGUF that has no template. */
const chatMl =
  "{% for message in messages %}{{ '<|im_start|>' + message.role + '\\n' + message.content + '<|im_end|>\\n' }}{% endfor %}{{ '<|im_start|>assistant\\n' }}";

/** With this in the system message, SmolLM3's template leaves out its header and today's date. */
const bareSystemFlag = '/system_override';

/**
 * Lays messages out as the model was trained to see them, with thinking off. The template is given markers in
 * place of the messages' text, so no text can switch its modes or pass for its markup.
 */
export function compileChatTemplate(
  source: string | undefined,
  specials: { bos_token: string; eos_token: string },
): (messages: Message[]) => Piece[] {
  const template = new Template(source ?? chatMl);
  const flag = source?.includes(bareSystemFlag) ? bareSystemFlag : '';

  function layOut(messages: Message[]): Piece[] {
    const marked = messages.map(({ role }, index) => ({ role, content: `\uE000${index}\uE000` }));
    if (flag && marked[0]?.role === 'system') marked[0].content += flag;
    else if (flag) marked.unshift({ role: 'system', content: flag });
    return template
      .render({ ...specials, messages: marked, add_generation_prompt: true, enable_thinking: false })
      .replace(/<think>\s*$/, '<think>\n\n</think>\n\n')
      .split('\uE000')
      .map((text, index) =>
        index % 2 === 0
          ? { text, fromTemplate: true }
          : { text: messages[Number(text)]?.content ?? '', fromTemplate: false },
      );
  }

  return (messages) => {
    try {
      return layOut(messages);
    } catch {
      return layOut(asPlainTurns(messages));
    }
  };
}

/** For templates that know no system role, or insist that the speakers alternate. */
function asPlainTurns(messages: Message[]): Message[] {
  const turns: Message[] = [];
  for (const message of messages) {
    const role = message.role === 'system' ? 'user' : message.role;
    const previous = turns.at(-1);
    if (previous?.role === role) previous.content += `\n\n${message.content}`;
    else turns.push({ role, content: message.content });
  }
  return turns;
}
