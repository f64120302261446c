import type * as alphabets from '@hangman-kit/core/alphabets';

export type Language = keyof typeof alphabets;

/** Named here, so that a first round need not fetch every alphabet. */
export const languages =
  'en es fr de pt it nl pl tr sv ru uk el he ar ja ko hi vi id fa cs hu ro bg fi da nb ca cy'.split(
    ' ',
  ) as Language[];

export function browserLanguage(): Language {
  const preferred =
    globalThis.navigator?.languages.map((tag) => tag.split('-')[0]!.replace(/^n[no]$/, 'nb')) ?? [];
  return preferred.find((code): code is Language => languages.includes(code as Language)) ?? 'en';
}

export function directionOf(language: string): 'ltr' | 'rtl' {
  return ['ar', 'fa', 'he'].includes(language) ? 'rtl' : 'ltr';
}

/** What speakers of `speaker` call a language. */
export function nameOf(language: Language, speaker: string): string {
  const name = new Intl.DisplayNames(speaker, { type: 'language' }).of(language) ?? language;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(speaker));
}

/** A letter or a guess as the keys show it: ß stays one character. */
export function capitalIn(language: string, text: string): string {
  return text.replace(/[^ß]+/g, (part) => part.toLocaleUpperCase(language));
}
