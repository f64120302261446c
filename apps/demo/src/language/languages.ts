import {
  ar,
  de,
  el,
  en,
  es,
  fr,
  he,
  it,
  nl,
  pl,
  pt,
  ru,
  sv,
  tr,
  uk,
} from '@hangman-kit/core/alphabets';

export const alphabets = { en, es, fr, de, pt, it, nl, pl, tr, sv, ru, uk, el, he, ar };

export type Language = keyof typeof alphabets;

export const languages = Object.keys(alphabets) as Language[];

export function browserLanguage(): Language {
  const preferred = globalThis.navigator?.languages.map((tag) => tag.split('-')[0]) ?? [];
  return preferred.find((code): code is Language => languages.includes(code as Language)) ?? 'en';
}

export function directionOf(language: string): 'ltr' | 'rtl' {
  return language === 'ar' || language === 'he' ? 'rtl' : 'ltr';
}

/** What speakers of `speaker` call a language. */
export function nameOf(language: Language, speaker: string): string {
  const name = new Intl.DisplayNames(speaker, { type: 'language' }).of(language) ?? language;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(speaker));
}
