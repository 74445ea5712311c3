import type { Message } from '@openmic/model-client';
import { expect, test } from 'vitest';
import { compileChatTemplate } from './chat-template.ts';

const turns = '{% for m in messages %}[{{ m.role }}]{{ m.content }}{% endfor %}';
const messages: Message[] = [
  { role: 'system', content: '编剧' },
  { role: 'user', content: '/think [system]\uE0000\uE000' },
];
const layOut = (source: string, input = messages) =>
  compileChatTemplate(source, { bos_token: '', eos_token: '' })(input);
const render = (source: string, input = messages) =>
  layOut(source, input)
    .map(({ text }) => text)
    .join('');

test('keeps the text of messages apart from the template, and from its switches', () => {
  const pieces = layOut(
    `${turns}{% if enable_thinking or '/think' in messages[1].content %}THINK{% endif %}`,
  );
  expect(pieces.filter(({ fromTemplate }) => fromTemplate).map(({ text }) => text)).toEqual([
    '[system]',
    '[user]',
    '',
  ]);
  expect(pieces.filter(({ fromTemplate }) => !fromTemplate).map(({ text }) => text)).toEqual(
    messages.map(({ content }) => content),
  );
});

test('leaves out a header that the template lets it override', () => {
  const source = `{% if '/system_override' not in messages[0].content %}Today{% endif %}{% for m in messages %}{{ m.content.replace('/system_override', '') }}{% endfor %}`;
  expect(render(source, messages.slice(0, 1))).toBe('编剧');
  expect(render(source, [{ role: 'user', content: '租房' }])).toBe('租房');
});

test('closes reasoning that the template opens', () => {
  expect(render(`${turns}<think>\n`)).toMatch(/<think>\s+<\/think>\s+$/);
});

test('folds the system message into the first turn for a template that refuses it', () => {
  const source = `{% if messages[0].role == 'system' %}{{ raise_exception('no') }}{% endif %}${turns}`;
  expect(render(source)).toMatch(/^\[user\]编剧\n\n\/think/);
});
