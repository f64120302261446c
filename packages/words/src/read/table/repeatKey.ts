import type { Alphabet } from '@hangman-kit/core/engine';

/** One letter or mark, as two keyboards type it. */
const SAME: Record<string, string> = { ك: 'ک', ي: 'ی', ş: 'ș', ţ: 'ț', '’': "'", ʼ: "'" };

/** Equal for two words if one repeats the other. Case does not count, and accents do. */
export function repeatKey(word: string, { locale }: Alphabet): string {
  // Only the letter I depends on the language, and asking for it is slow.
  const lower = /[Iİ]/.test(word) ? word.toLocaleLowerCase(locale) : word.toLowerCase();
  if (/^\p{ASCII}*$/u.test(lower)) return lower;
  const visible = lower.replace(/\p{DI}/gu, '').normalize('NFKC');
  return visible.replace(/[كيşţ’ʼ]/g, (char) => SAME[char]!);
}
