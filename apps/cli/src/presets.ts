export interface Preset {
  label: string;
  /** Absent when the user must give it. */
  baseUrl?: string;
  /** Where keys are issued; absent when the server may need none. */
  keyPage?: string;
  /** Best first. Providers retire names, so the first that the server still lists is taken. */
  models: string[];
  /** For servers whose models and contexts are small. */
  effort?: 'low';
}

export const presets: Record<string, Preset> = {
  deepseek: {
    label: 'DeepSeek',
    baseUrl: 'https://api.deepseek.com/v1',
    keyPage: 'platform.deepseek.com',
    models: ['deepseek-v4-pro', 'deepseek-v4-flash', 'deepseek-chat'],
  },
  dashscope: {
    label: 'DashScope (Qwen)',
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    keyPage: 'bailian.console.aliyun.com',
    models: ['qwen-plus', 'qwen-max'],
  },
  openai: {
    label: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    keyPage: 'platform.openai.com',
    models: ['gpt-5.1', 'gpt-5', 'gpt-4.1'],
  },
  ollama: {
    label: 'Ollama, on this machine',
    baseUrl: 'http://127.0.0.1:11434/v1',
    models: ['qwen3:8b', 'qwen3:4b'],
    effort: 'low',
  },
  custom: { label: 'Another OpenAI-compatible endpoint', models: [] },
};
