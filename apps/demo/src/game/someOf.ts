/** At most `most` of the words, taken evenly from the whole list. */
export function someOf(words: readonly string[], most: number): string[] {
  const stride = Math.ceil(words.length / most);
  return words.filter((_, place) => place % stride === 0);
}
