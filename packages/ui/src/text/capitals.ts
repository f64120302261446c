/** Capitals as a language writes them, except that ß stays one character. */
export function capitals(text: string, locale: string): string {
  // Every key comes here on every guess, and most are plain letters that no language treats apart.
  if (/^[a-hj-z]$/.test(text)) return text.toUpperCase();
  // The extra letter stops Greek from taking a lone ή for the word "or", which keeps its accent.
  return text.replace(/[^ß]+/g, (part) => `${part}x`.toLocaleUpperCase(locale).slice(0, -1));
}
