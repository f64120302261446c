/**
 * A text with a gap wherever it has the word, whatever its case, accents and punctuation. A short
 * word is left alone inside a longer one.
 */
export function blankOut(text: string, word: string): string {
  const parts =
    word
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\d]+/gu) ?? [];
  const pattern = parts.map((part) => part.replace(/./gu, '$&\\p{M}*')).join('\\P{L}*');
  const whole = word[3] ? pattern : `(?<!\\p{LC})${pattern}(?!\\p{LC})`;
  return pattern
    ? text.normalize('NFD').replace(new RegExp(whole, 'giu'), '___').normalize()
    : text;
}
