export function whyWithheld(_text: string): string | undefined {
  return undefined;
}
