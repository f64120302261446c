import { directionOf, type Language } from './languages.ts';

/** Each language's usual keyboard, as it lies from left to right. */
const KEYBOARDS: Record<Language, string> = {
  en: 'qwertyuiop asdfghjkl zxcvbnm',
  es: 'qwertyuiop asdfghjklñ zxcvbnm',
  fr: 'azertyuiop qsdfghjklm wxcvbn',
  de: 'qwertzuiopü asdfghjklöä yxcvbnmß',
  pt: 'qwertyuiop asdfghjkl zxcvbnm',
  it: 'qwertyuiop asdfghjkl zxcvbnm',
  nl: 'qwertyuiop asdfghjkl zxcvbnm',
  pl: 'qwertyuiop asdfghjkl zxcvbnm',
  tr: 'qwertyuıopğü asdfghjklşi zxcvbnmöç',
  sv: 'qwertyuiopå asdfghjklöä zxcvbnm',
  ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбюё',
  uk: 'йцукенгшщзхї фівапролджє ґячсмитьбю',
  el: 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ',
  he: 'קראטופ שדגכעיחל זסבהנמצת',
  ar: 'ضصثقفغعهخحج شسيبلاتنمكط ذءرةوزظد',
  ja: 'ぬふあうえおやゆよわをほへ たていすかんなにらせ ちとしはきくまのりれけむ つさそひこみもねるめろ',
  ko: 'ㅂㅈㄷㄱㅅㅛㅕㅑ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ',
  hi: 'औऐआईऊभङघधझढञऋ ओएअइउफखथछठणशष बहगदजडपरकतचट मनवलसय',
  vi: 'ăâêôơưđ qwertyuiop asdfghjkl zxcvbnm',
  id: 'qwertyuiop asdfghjkl zxcvbnm',
  fa: 'ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزژرذدپو',
  cs: 'ščřžďťň qwertzuiop asdfghjkl yxcvbnm',
  hu: 'qwertzuiopőú asdfghjkléáű íyxcvbnmöüó',
  ro: 'qwertyuiopăî asdfghjklșțâ zxcvbnm',
  bg: 'уеишщксдзц ьяаожгтнвмч юйъфхпрлб',
  fi: 'qwertyuiopå asdfghjklöä zxcvbnm',
  da: 'qwertyuiopå asdfghjklæø zxcvbnm',
  nb: 'qwertyuiopå asdfghjkløæ zxcvbnm',
  ca: 'qwertyuiop asdfghjklç zxcvbnm',
  cy: 'qwertyuiop asdfghjkl zxcvbnm',
};

/** The player's own keyboard if it is in the word's script, or else that language's. */
export function keyboardRows(wordLanguage: string, ownLanguage: Language): string[] | undefined {
  const native = KEYBOARDS[wordLanguage as Language];
  if (!native) return;
  const isLatin = (keyboard: string): boolean => keyboard.includes('a');
  const own = KEYBOARDS[ownLanguage];
  const rows = (isLatin(native) && isLatin(own) ? own : native).split(' ');
  // The board lays a row out in the alphabet's direction.
  return directionOf(wordLanguage) === 'rtl'
    ? rows.map((row) => [...row].reverse().join(''))
    : rows;
}
