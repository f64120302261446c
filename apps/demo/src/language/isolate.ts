/** Does for plain text what `<bdi>` does: a user's words keep their direction inside a sentence. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}
