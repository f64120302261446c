import type { Alphabet } from './types.ts';

/** Latin letters that Unicode does not take apart into a base and a mark. */
export const latinAliases: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  þ: 'th',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
};

/** English. */
export const en: Alphabet = {
  locale: 'en',
  letters: 'abcdefghijklmnopqrstuvwxyz',
  aliases: latinAliases,
};
