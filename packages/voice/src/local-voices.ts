/** Kokoro's Mandarin voices, each with the engine speed that brings it to the common stage pace. */
export const baseSpeeds: ReadonlyMap<string, number> = new Map([
  ['zf_xiaobei', 1],
  ['zf_xiaoni', 1],
  ['zf_xiaoxiao', 1],
  ['zf_xiaoyi', 1],
  ['zm_yunjian', 1],
  ['zm_yunxi', 1],
  ['zm_yunxia', 1],
  ['zm_yunyang', 1],
]);

export const localVoices: readonly string[] = [...baseSpeeds.keys()];

/** The voices that a speech recogniser understands best. */
export const defaultVoices: { readonly male: string; readonly female: string } = {
  male: 'zm_yunyang',
  female: 'zf_xiaoxiao',
};
