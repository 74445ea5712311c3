import { writeFileSync } from 'node:fs';
import { pinyin } from 'pinyin-pro';

/** Each has two everyday readings, and a table of characters cannot tell which a word takes. */
const ambiguous = '行长重乐还得地着了都调觉便差传弹藏朝曾省降角解率落模强塞似宿系校血给薄削恶参称盛吓厦扎夹';

/** The 3,755 common characters of GB 2312, by their pinyin with its tone. */
export function makeReadings(): Record<string, string> {
  const decoder = new TextDecoder('gbk');
  const readings: Record<string, string> = {};
  for (let index = 0; index < 3755; index++) {
    const character = decoder.decode(Uint8Array.of(0xb0 + Math.floor(index / 94), 0xa1 + (index % 94)));
    if (ambiguous.includes(character)) continue;
    const sound = pinyin(character, { toneType: 'num', v: true });
    readings[sound] = (readings[sound] ?? '') + character;
  }
  return readings;
}

// The writer reads the table and not the library, whose dictionaries would stay in its memory.
if (import.meta.main)
  writeFileSync(new URL('readings.json', import.meta.url), `${JSON.stringify(makeReadings(), null, 2)}\n`);
