import { latinAliases } from './engine/english.ts';
import { jamoAliases, kanaAliases } from './engine/scriptAliases.ts';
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

/** Japanese, in kana: a key also finds its voiced, small and katakana forms. */
export const ja: Alphabet = {
  locale: 'ja',
  letters:
    'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん',
  aliases: kanaAliases,
};

/** Korean: the 24 basic jamo, with a slot for each. */
export const ko: Alphabet = {
  locale: 'ko',
  letters: 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ',
  aliases: jamoAliases,
};

/** Hindi: a sign comes with its letter. */
export const hi: Alphabet = {
  locale: 'hi',
  letters: 'अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह',
  aliases: { ऑ: 'ओ', ऍ: 'ए' },
  splitsConjuncts: true,
};

/** Vietnamese, with the four letters of its loanwords: a vowel finds all its tones. */
export const vi: Alphabet = {
  locale: 'vi',
  letters: 'aăâbcdđeêfghijklmnoôơpqrstuưvwxyz',
  aliases: latinAliases,
};

/** Indonesian. */
export const id: Alphabet = {
  locale: 'id',
  letters: 'abcdefghijklmnopqrstuvwxyz',
  aliases: latinAliases,
};

/** Persian: a letter also finds its Arabic form. */
export const fa: Alphabet = {
  locale: 'fa',
  letters: 'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی',
  aliases: { ي: 'ی', ى: 'ی', ك: 'ک', ة: 'ه', ە: 'ه' },
};

/** Czech: ch is a key, and a vowel finds its long form. */
export const cs: Alphabet = {
  locale: 'cs',
  letters: 'a b c č d ď e f g h ch i j k l m n ň o p q r ř s š t ť u v w x y z ž',
  aliases: latinAliases,
};

/** Hungarian: all 44 letters are keys. */
export const hu: Alphabet = {
  locale: 'hu',
  letters:
    'a á b c cs d dz dzs e é f g gy h i í j k l ly m n ny o ó ö ő p q r s sz t ty u ú ü ű v w x y z zs',
  aliases: latinAliases,
};

/** Romanian: ș and ț also find their forms with a cedilla. */
export const ro: Alphabet = {
  locale: 'ro',
  letters: 'aăâbcdefghiîjklmnopqrsștțuvwxyz',
  aliases: { ş: 'ș', ţ: 'ț' },
};

/** Bulgarian. */
export const bg: Alphabet = { locale: 'bg', letters: 'абвгдежзийклмнопрстуфхцчшщъьюя' };

/** Finnish: å, ä and ö are keys. */
export const fi: Alphabet = {
  locale: 'fi',
  letters: 'abcdefghijklmnopqrstuvwxyzåäö',
  aliases: latinAliases,
};

/** Danish: æ, ø and å are keys. */
export const da: Alphabet = {
  locale: 'da',
  letters: 'abcdefghijklmnopqrstuvwxyzæøå',
  aliases: { ä: 'æ', ö: 'ø' },
};

/** Norwegian Bokmål: æ, ø and å are keys. */
export const nb: Alphabet = {
  locale: 'nb',
  letters: 'abcdefghijklmnopqrstuvwxyzæøå',
  aliases: { ä: 'æ', ö: 'ø' },
};

/** Catalan: ç is a key, and the dot of l·l is given. */
export const ca: Alphabet = {
  locale: 'ca',
  letters: 'abcçdefghijklmnopqrstuvwxyz',
  aliases: latinAliases,
};

/** Welsh, and then the five letters of its loanwords. */
export const cy: Alphabet = {
  locale: 'cy',
  letters: 'a b c ch d dd e f ff g ng h i j l ll m n o p ph r rh s t th u w y k q v x z',
  aliases: latinAliases,
};
