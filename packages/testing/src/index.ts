export { startScriptedEndpoint } from './scripted-endpoint.ts';
export type { ChatRequest, Reply, ScriptedEndpoint } from './scripted-endpoint.ts';
