const numbering =
  /^(?:[(（【[]\s*(\d{1,6})\s*[)）】\]]|第\s*(\d{1,6})\s*[则条个則條個][.、:：]?|(\d{1,6})\s*(?:[、)）]|[.．](?!\d+(?:[.%]|[米元块万斤倍秒]))|[:：](?!\d)|\t|$)|[(（]?[一二三四五六七八九十百]{1,5}[、)）]|[-*•]\s)\s*/;

/** A bullet or a Chinese numeral has no `value`. */
export function numberOf(text: string): { value: number | undefined; rest: string } | undefined {
  const match = numbering.exec(text.slice(0, 20).replaceAll(/[０-９]/g, (digit) => digit.normalize('NFKC')));
  const digits = match?.[1] ?? match?.[2] ?? match?.[3];
  return match
    ? { value: digits === undefined ? undefined : Number(digits), rest: text.slice(match[0].length) }
    : undefined;
}

export function isRule(text: string): boolean {
  return /^(?:%|(?:[-=*_#—－＝＊] ?){3,})$/.test(text.slice(0, 200));
}

export function isHeading(text: string): boolean {
  return /^#{1,6}\s/.test(text);
}
