const KANA = String.fromCharCode(...Array.from({ length: 0xbc }, (_, step) => 0x3041 + step));

/** What each language writes that has no key of its own. A list adds whatever else its words have. */
const ACCENTED: Record<string, string> = {
  ar: 'أإآؤئى',
  ca: 'àèéíïòóúü',
  cs: 'áéěíóúůý',
  cy: 'âêîôûŵŷï',
  el: 'άέήίόύώϊϋΐΰς',
  es: 'áéíóúü',
  fa: 'آأؤئ',
  fr: 'àâçéèêëîïôùûü',
  he: 'ךםןףץ',
  hi: 'ािीुूृेैोौ्ंँः़ॉऑ',
  it: 'àèéìòù',
  ja: KANA.replace(/[ゐゑゕ-ゞヰヱヵ-・ゟ゠]/g, ''),
  nl: 'éèëïöü',
  pt: 'áàâãçéêíóôõú',
  tr: 'âîû',
  vi: [...'aăâeêioôơuưy']
    .map((vowel) => vowel + [...'\u0301\u0300\u0309\u0303\u0323'].join(vowel))
    .join('')
    .normalize(),
};

/** A mark that makes no one character with its letter, such as a Hindi vowel sign, is on its own. */
export function accentedLetters(locale: string, words: string[]): string[] {
  const written = (ACCENTED[locale.split('-')[0]!] ?? '') + words.join('');
  return [...new Set(written.toLocaleLowerCase(locale).normalize().replace(/[’ʼ׳]/g, "'"))];
}
