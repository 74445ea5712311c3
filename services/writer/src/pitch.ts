import type { Handler } from '@openmic/actor';
import { materialsBlock, position, prompt, stageBlock, text } from '@openmic/prompting';
import type { Task } from '@openmic/protocol';
import { z } from 'zod';
import { craft, outlineBlock } from './blocks.ts';

const mechanisms = ['误导', '三段式', '演人物', '类比', '自嘲', '歪理'] as const;

const task = (sectionId: string): string =>
  `你是编剧，先只给#${sectionId}想包袱。六种手法各写一个（铺垫加包袱，60字以内），都要从演员的毛病里长出来。素材只借思路，不借句子。然后像挑剔的观众那样留下最好笑的两三个，各追一句更狠的。`;

const reply = z.object({
  candidates: z
    .array(z.object({ mechanism: z.enum(mechanisms), joke: text('铺垫加包袱') }))
    .length(mechanisms.length),
  keep: z
    .array(z.object({ number: position(mechanisms.length, 'candidates里的第几个'), tag: text('追的那一句') }))
    .min(2)
    .max(3),
});

/** Candidate jokes for one premise. Pitches run side by side, on any writer. */
export const pitch: Handler<Task.PITCH> = async (inputs, turn) => {
  const [sectionId = ''] = inputs.sectionIds;
  const { candidates, keep } = await turn.ask({
    name: 'pitch',
    ...prompt(
      [
        stageBlock(inputs),
        craft,
        outlineBlock(inputs.outline),
        materialsBlock(inputs.materials),
        task(sectionId),
      ],
      reply,
    ),
    temperature: Math.max(0.9, inputs.brief.temperature),
    maxTokens: 1500,
  });
  return {
    sectionId,
    jokes: keep.map(({ number, tag }) => `${candidates[number - 1]?.joke ?? ''}｜追一句：${tag}`),
  };
};
