/** Spreads 32 bits over all 32 (MurmurHash3's finaliser). Stores keep its results, so it must never change. */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2_ae35);
  return bits ^ (bits >>> 16);
}

/** A signed 32-bit hash of a part of the text. */
export function hashOf(text: string, start = 0, end: number = text.length): number {
  let hash = 1;
  for (let at = start; at < end; at++) hash = mix(hash + text.charCodeAt(at));
  return hash;
}
