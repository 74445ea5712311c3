import { expect, test } from 'vitest';
import { blindText } from './blind-text.ts';

test.for([
  '# 租房\n\n## 开场\n[setup]房东说：“[emphasis]拎包入住[/emphasis]！”[pause 0.8s]\n[punchline]我去了，只放得下包。[laughter 2s]\n[filler 呃]谢谢。[applause]',
  '《租房》\n**开场**\n房东说："拎包入住！"我去了，只放得下**包**。（笑）谢谢。',
  '标题：租房\n【开场】\n房东说：\n「拎包入住！」\n我去了，\n只放得下包\n---\n谢谢',
])('the same words look the same however they were laid out: %j', (source) => {
  expect(blindText(source)).toEqual({
    lines: ['房东说：“拎包入住！”', '我去了，只放得下包。', '谢谢。'],
    characters: 17,
  });
});
