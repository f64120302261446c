/** Does for plain text what `<bdi>` does: a user's words keep their direction inside a sentence. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

/** For text that leaves the page: a spreadsheet or a message may show the marks of direction. */
export function withoutMarks(text: string): string {
  return text.replace(/\p{Bidi_C}/gu, '');
}
