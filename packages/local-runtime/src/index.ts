export { startLocalChat } from './chat/start-local-chat.ts';
export type { LocalChat } from './chat/start-local-chat.ts';
export { loadLocalEmbedder } from './embedding/local-embedder.ts';
