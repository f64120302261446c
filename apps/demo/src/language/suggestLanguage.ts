import * as alphabets from '@hangman-kit/core/alphabets';
import { languages, type Language } from './languages.ts';
import { languageByArticles } from './articles.ts';

/** Letters that a language writes but has no key for. They tell ó in Spanish from ó in Polish. */
const ACCENTED: Partial<Record<Language, RegExp>> = {
  es: /[áéíóúü]/,
  fr: /[àâæçéèêëîïôœùûüÿ]/,
  pt: /[áàâãçéêíóôõú]/,
  it: /[àèéìòù]/,
  nl: /[éèëïöü]/,
  tr: /[âîû]/,
  el: /[άέήίόύώϊϋΐΰς]/,
  he: /[ךםןףץ]/,
  ar: /[أإآؤئى]/,
  ja: /[ぁ-ヺー]/,
  ko: /[가-힣]/,
  vi: /[àáãèéìíòóõùúýĩũẠ-ỹ]/,
  fa: /[آأؤئ]/,
  cs: /[áéěíóúůý]/,
  ca: /[àèéíïòóúü]/,
  cy: /[âêîôûŵŷï]/,
};

const COMMONEST: Language[] = ['es', 'de', 'ru', 'ar'];
const SAMPLE_SIZE = 500;

function sampleOf(words: string[]): string[] {
  return words.slice(0, SAMPLE_SIZE).map((word) => word.slice(0, 200));
}

function lettersOf(words: string[]): string[] {
  return sampleOf(words).join('').toLowerCase().normalize().match(/\p{L}/gu) ?? [];
}

function countWritten(letters: string[], language: Language): number {
  const isKey = (letter: string): boolean => alphabets[language].letters.includes(letter);
  return letters.filter((letter) => isKey(letter) || ACCENTED[language]?.test(letter)).length;
}

/** A language that writes more of these words' letters than the current one, if one stands out. */
export function suggestLanguage(words: string[], current: Language): Language | undefined {
  const letters = lettersOf(words);
  const fits = languages.map((language) => countWritten(letters, language));
  const best = languages.filter((_, index) => fits[index] === Math.max(...fits));
  const byArticles = languageByArticles(sampleOf(words), current);
  if (byArticles && best.includes(byArticles)) return byArticles;
  if (best.includes(current)) return;
  const addsKey = (language: Language): boolean =>
    letters.some(
      (letter) =>
        alphabets[language].letters.includes(letter) &&
        !alphabets[current].letters.includes(letter),
    );
  // Russian has every letter that Bulgarian has, and many more speakers.
  return best.length === 1 || best.every(addsKey)
    ? (best.find((each) => COMMONEST.includes(each)) ?? best[0])
    : undefined;
}

/** As `suggestLanguage`, but one piñata does not make a list Spanish. */
export function clearLanguage(words: string[], current: Language): Language | undefined {
  const sample = sampleOf(words);
  const foreign = sample.filter((word) => {
    const letters = lettersOf([word]);
    return countWritten(letters, current) < letters.length;
  });
  const isClear = foreign.length * 6 >= sample.length || languageByArticles(sample, current);
  return isClear ? suggestLanguage(sample, current) : undefined;
}

/** From 0 to 1: how much of a text is written as some one language writes. */
export function likeness(text: string): number {
  const marks = [...text.toLowerCase().replace(/[^\p{L}\P{ASCII}]|[’‘“”–—…]/gu, '')];
  return Math.max(...languages.map((language) => countWritten(marks, language))) / marks.length;
}
