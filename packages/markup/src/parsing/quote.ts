const longestQuote = 30;

/** A script's words as a finding shows them. */
export function quote(text: string): string {
  return `"${text.length > longestQuote ? `${text.slice(0, longestQuote).toWellFormed()}…` : text}"`;
}
