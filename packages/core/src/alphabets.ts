import { latinAliases } from './engine/english.ts';
import type { Alphabet } from './engine/types.ts';

export { en } from './engine/english.ts';

/** Spanish: ñ is a key. */
export const es: Alphabet = {
  locale: 'es',
  letters: 'abcdefghijklmnñopqrstuvwxyz',
  aliases: latinAliases,
};

/** French. */
export const fr: Alphabet = {
  locale: 'fr',
  letters: 'abcdefghijklmnopqrstuvwxyz',
  aliases: latinAliases,
};

/** German: ä, ö, ü and ß are keys. */
export const de: Alphabet = {
  locale: 'de',
  letters: 'abcdefghijklmnopqrstuvwxyzäöüß',
  aliases: latinAliases,
};

/** Portuguese. */
export const pt: Alphabet = {
  locale: 'pt',
  letters: 'abcdefghijklmnopqrstuvwxyz',
  aliases: latinAliases,
};

/** Italian, with the five letters of its loanwords. */
export const it: Alphabet = {
  locale: 'it',
  letters: 'abcdefghijklmnopqrstuvwxyz',
  aliases: latinAliases,
};

/** Dutch: ij takes two slots. */
export const nl: Alphabet = {
  locale: 'nl',
  letters: 'abcdefghijklmnopqrstuvwxyz',
  aliases: latinAliases,
};

/** Polish, with the q, v and x of its loanwords. */
export const pl: Alphabet = {
  locale: 'pl',
  letters: 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż',
  aliases: latinAliases,
};

/** Turkish: ı and i are different keys. */
export const tr: Alphabet = {
  locale: 'tr',
  letters: 'abcçdefgğhıijklmnoöprsştuüvyz',
  aliases: latinAliases,
};

/** Swedish: å, ä and ö are keys. */
export const sv: Alphabet = {
  locale: 'sv',
  letters: 'abcdefghijklmnopqrstuvwxyzåäö',
  aliases: latinAliases,
};

/** Russian: ё and й are keys. */
export const ru: Alphabet = { locale: 'ru', letters: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя' };

/** Ukrainian. */
export const uk: Alphabet = { locale: 'uk', letters: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя' };

/** Greek: σ also finds ς. */
export const el: Alphabet = {
  locale: 'el',
  letters: 'αβγδεζηθικλμνξοπρστυφχψω',
  aliases: { ς: 'σ' },
};

/** Hebrew: a letter also finds its final form. */
export const he: Alphabet = {
  locale: 'he',
  letters: 'אבגדהוזחטיכלמנסעפצקרשת',
  aliases: { ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' },
};

/** Arabic: hamza and ta marbuta are keys, and a letter also finds its form with a hamza. */
export const ar: Alphabet = {
  locale: 'ar',
  letters: 'ابتثجحخدذرزسشصضطظعغفقكلمنهويءة',
  aliases: { ى: 'ي', ٱ: 'ا' },
};
