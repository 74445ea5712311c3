/** Shorter values are placeholders such as `none`, and hiding them would garble ordinary words. */
const shortestSecret = 8;

/** Hides the given secrets, and the credentials of any URL, in text that will be shown or stored. */
export function redact(text: string, secrets: readonly (string | undefined)[]): string {
  let hidden = text.replaceAll(/(?<=\w:\/\/)[^\s/]+@/g, '***@');
  for (const secret of secrets) {
    if (secret !== undefined && secret.length >= shortestSecret) hidden = hidden.replaceAll(secret, '***');
  }
  return hidden;
}
