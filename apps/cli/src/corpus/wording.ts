import { shorten } from '../terminal/format.ts';

/** Such as `1,200 jokes`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function oneLine(text: string, most = 40): string {
  return shorten(text.replaceAll(/\s+/g, ' '), most);
}

export function unembeddedWarning(count: number, model: string): string {
  return `Warning: ${model} has not embedded ${counted(count, 'joke')}, which can be found only by words. Finish with: openmic corpus reembed`;
}
