import * as everyAlphabet from '@hangman-kit/core/alphabets';

const { en, ...others } = everyAlphabet;
export const alphabets = { en, ...others };

export type Language = keyof typeof alphabets;

export const languages = Object.keys(alphabets) as Language[];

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
