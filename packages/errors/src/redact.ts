/** Shorter values are placeholders such as `none`, and hiding them would garble ordinary words. */
const shortestSecret = 8;

/** Hides the given secrets, and the credentials of any URL, in text that will be shown or stored. */
export function redact(text: string, secrets: readonly (string | undefined)[]): string {
  // The longest goes first, because one secret may contain another.
  return secrets
    .filter((secret): secret is string => secret !== undefined && secret.length >= shortestSecret)
    .toSorted((a, b) => b.length - a.length)
    .reduce((hidden, secret) => hidden.replaceAll(secret, '***'), text)
    .replaceAll(/(?<=\w:\/\/)[^\s/]+@/g, '***@');
}
