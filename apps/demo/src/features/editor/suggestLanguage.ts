import { alphabets, languages, type Language } from '../../language/languages.ts';

/** Letters that a language writes but has no key for. They tell ó in Spanish from ó in Polish. */
const ACCENTED: Partial<Record<Language, string>> = {
  es: 'áéíóúü',
  fr: 'àâæçéèêëîïôœùûüÿ',
  pt: 'áàâãçéêíóôõú',
  it: 'àèéìòù',
  nl: 'éèëïöü',
  tr: 'âîû',
  el: 'άέήίόύώϊϋΐΰς',
  he: 'ךםןףץ',
  ar: 'أإآؤئى',
};

/** A language whose keys suit these words better than the current one's, if there is one. */
export function suggestLanguage(words: string[], current: Language): Language | undefined {
  const letters = words.join('').toLowerCase().normalize().match(/\p{L}/gu) ?? [];
  const fit = (language: Language): number => {
    const written = alphabets[language].letters + (ACCENTED[language] ?? '');
    return letters.filter((letter) => written.includes(letter)).length;
  };
  const best = languages.reduce(
    (leader, language) => (fit(language) > fit(leader) ? language : leader),
    current,
  );
  const addsKey = letters.some(
    (letter) =>
      alphabets[best].letters.includes(letter) && !alphabets[current].letters.includes(letter),
  );
  return addsKey ? best : undefined;
}
