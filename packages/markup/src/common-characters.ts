/** Sets of Han characters, read from the runtime's own code pages so that no table is shipped. */

function codePage(
  encoding: string,
  firstLead: number,
  lastLead: number,
  firstTrail: number,
): () => Set<string> {
  let characters: Set<string> | undefined;
  return () => {
    if (characters !== undefined) return characters;
    const bytes: number[] = [];
    for (let lead = firstLead; lead <= lastLead; lead++) {
      for (let trail = firstTrail; trail <= 0xfe; trail++) {
        if (trail < 0x7f || trail > 0xa0) bytes.push(lead, trail);
      }
    }
    characters = new Set(new TextDecoder(encoding).decode(Uint8Array.from(bytes)).match(/\p{Script=Han}/gu));
    return characters;
  };
}

/** All of GB 2312. */
export const simplifiedCharacters = codePage('gb18030', 0xb0, 0xf7, 0xa1);

/** Level 1 of GB 2312. */
export const frequentSimplifiedCharacters = codePage('gb18030', 0xb0, 0xd7, 0xa1);

/** Level 1 of Big5. */
export const frequentTraditionalCharacters = codePage('big5', 0xa4, 0xc6, 0x40);
