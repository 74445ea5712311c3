export const sampleRate = 24_000;

export interface SpeakOptions {
  /** 1 is a natural stage pace. */
  speed: number;
  signal?: AbortSignal | undefined;
}

export interface Voice {
  /** The model and the voice, for people and for the show's record. */
  name: string;
  /** Names the engine, the model and the voice. It is part of the speech cache's key, and holds no secret. */
  id: string;
  /** The longest text that `speak` may be given. */
  maxCharacters?: number | undefined;
  /** Mono at `sampleRate`, with the engine's own leading and trailing silence trimmed. */
  speak(spoken: string, options: SpeakOptions): Promise<Float32Array>;
}
