/** A text with a gap wherever it has the word. A short word is left alone inside a longer one. */
export function blankOut(text: string, word: string): string {
  const pattern = word.trim().replace(/[$(-+./?[-^{-}]/g, '\\$&');
  const whole = word[3] ? pattern : `(?<!\\p{LC})${pattern}(?!\\p{LC})`;
  return pattern ? text.replace(new RegExp(whole, 'giu'), '___') : text;
}
