export interface CaseProps {
  /** Shows letters in lower case, as young readers learn them, in place of capitals. */
  lowerCase?: boolean;
}

/** Letters as a language writes them in capitals, except that ß stays one character, or in lower case. */
export function inCase(text: string, locale: string, lowerCase?: boolean): string {
  if (lowerCase) return text.toLocaleLowerCase(locale);
  // Every key comes here on every guess, and most are plain letters that no language treats apart.
  if (/^[a-hj-z]$/.test(text)) return text.toUpperCase();
  // The extra letter stops Greek from taking a lone ή for the word "or", which keeps its accent.
  return text.replace(/[^ß]+/g, (part) => `${part}x`.toLocaleUpperCase(locale).slice(0, -1));
}
