import { keysOf } from './keysOf.ts';
import type { Alphabet } from './types.ts';

/** One slot of a word, and the key that reveals it. A slot with no key is given. */
export interface Cell {
  char: string;
  key: string | null;
}

// Modifier letters (the Ukrainian apostrophe) and ℹ️ are letters only to Unicode.
const LETTER = /^(?![\p{Lm}\p{Emoji}])\p{L}/u;
// Joiners and selectors that follow an emoji are part of its picture, so those are kept.
const INVISIBLE = /(\p{Emoji}(?:\u200d|\ufe0f|[\u{e0020}-\u{e007f}])+)|[\p{DI}\p{Cc}]/gu;
const ONE_CODE_POINT_EACH = /^[\p{L}\p{P} \d]*$/u;
/** A flag, or a character with its marks, its skin tone and whatever a joiner ties to it. */
const CLUSTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.?)*/gu;
/** A character that no text has, and that tidying keeps. */
const NO_DIGRAPH = '\uffff';

export function isLetter(char: string): boolean {
  return LETTER.test(char);
}

/** Takes a secret or a guess apart into slots. Both go through here, so they always agree. */
export function spell(text: string, alphabet: Alphabet): Cell[] {
  const digraphs = alphabet.letters.includes(' ')
    ? keysOf(alphabet).filter((key) => [...key][1])
    : [];
  if (!digraphs.length) return cellsOf(tidy(text, alphabet), alphabet);
  // A word marks a false digraph with a non-joiner or a grapheme joiner between its letters.
  const parts = tidy(text.replace(/\u200c|\u034f/g, NO_DIGRAPH), alphabet).split(NO_DIGRAPH);
  return parts.flatMap((part) => joinDigraphs(cellsOf(part, alphabet), digraphs));
}

/** From the left, and for as long as a key grows: d, then dz, then dzs. */
function joinDigraphs(cells: Cell[], digraphs: string[]): Cell[] {
  const joined: Cell[] = [];
  for (const cell of cells) {
    const last = joined.at(-1);
    const key = `${last?.key}${cell.key}`;
    if (digraphs.includes(key)) joined[joined.length - 1] = { char: last!.char + cell.char, key };
    else joined.push(cell);
  }
  return joined;
}

function cellsOf(tidied: string, alphabet: Alphabet): Cell[] {
  const cells: Cell[] = [];
  for (const char of graphemes(tidied, alphabet)) {
    const keys = [...keysFor(char, alphabet)];
    if (keys.length < 2) {
      cells.push({ char, key: keys[0] ?? null });
    } else {
      const isCapital = char !== char.toLowerCase();
      for (const key of keys) cells.push({ char: isCapital ? key.toUpperCase() : key, key });
    }
  }
  return cells;
}

/** A text spelled in keys, so that case and accents do not matter. */
export function inKeys(text: string, alphabet: Alphabet): string {
  return spell(text, alphabet)
    .map(({ char, key }) => key ?? char.toLowerCase())
    .join('');
}

/** What must agree for two guesses to be the same: spaces, punctuation and ß or SS need not. */
export function essence(text: string, alphabet: Alphabet): string {
  return inKeys(text, alphabet)
    .replace(/ß/g, 'ss')
    .replace(/[\p{Lm}\p{P}\p{S} ]|\p{DI}/gu, '');
}

/** Drops what cannot be seen, and gives each letter its standard form. */
export function tidy(text: string, { letters, locale }: Alphabet): string {
  // ™ and ½ would turn into something else, and so would some keys, such as ㄴ and ĳ.
  const standardise = (char: string, base: string): string =>
    isLetter(base) && !letters.includes(base) && !letters.includes(base.toLocaleLowerCase(locale))
      ? char.normalize('NFKC')
      : char;
  return text
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(INVISIBLE, '$1')
    .replace(/ +/g, ' ')
    .trim()
    .replace(/([^\P{L}A-Za-z])\p{M}*/gu, standardise)
    .normalize();
}

function graphemes(text: string, { splitsConjuncts }: Alphabet): string[] {
  // Segmenting is slow, and most words do not need it. React Native has no segmenter.
  return splitsConjuncts || ONE_CODE_POINT_EACH.test(text) || !globalThis.Intl?.Segmenter
    ? (text.match(CLUSTER) ?? [])
    : Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function keysFor(char: string, { locale, letters, aliases }: Alphabet): string {
  const isKey = (form: string): boolean => letters.includes(form) && [...form].length === 1;
  if (char === ' ' && !keysOf({ letters }).includes(char)) return '';
  if (isKey(char)) return char;

  const lower = char.toLocaleLowerCase(locale);
  const [base = '', ...marks] = lower.normalize('NFD');
  // A Korean syllable comes apart into letters, not marks.
  const parts = [base, ...marks].map((part) => aliases?.[part]);
  if (marks.some(isLetter) && parts.every(Boolean)) return parts.join('');
  const plainer = isLetter(char) ? [...marks.map((mark) => (base + mark).normalize()), base] : [];
  for (const form of [lower, ...plainer]) {
    if (isKey(form)) return form;
    const alias = aliases?.[form];
    if (alias && [...alias].every(isKey)) return alias;
  }
  return '';
}
