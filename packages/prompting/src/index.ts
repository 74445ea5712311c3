export { briefBlock, materialsBlock, scriptBlock, stageBlock } from './blocks.ts';
export { position, text } from './fields.ts';
export { block, prompt, quote } from './prompt.ts';
