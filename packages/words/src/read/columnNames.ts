import * as alphabets from '@hangman-kit/core/alphabets';

const WORD =
  names(`word words wordlist term terms vocab vocabulary spellings spellingwords spellinglist
  palabra palabras término mot mots terme wort wörter begriff vokabel vokabeln palavra palavras termo parola parole
  termine woord woorden słowo słowa wyraz hasło kelime kelimeler sözcük ord glosa glosor слово слова λέξη λέξεις
  מילה מילים كلمة الكلمة كلمات الكلمات`);
/** These are also everyday words, so they name a column only beside a hint's name. */
const MAYBE_WORD = names(
  'answer solution front name phrase spelling text respuesta réponse antwort lösung',
);
const HINT =
  names(`hint hints clue clues definition definitions meaning meanings description translation question back
  pista pistas definición significado traducción indice sens traduction hinweis tipp bedeutung übersetzung erklärung
  dica dicas definição tradução indizio suggerimento definizione significato traduzione aanwijzing betekenis vertaling
  podpowiedź wskazówka definicja znaczenie tłumaczenie ipucu anlam anlamı tanım çeviri ledtråd betydelse översättning
  подсказка значение определение перевод підказка значення переклад υπόδειξη βοήθεια ορισμός μετάφραση
  רמז הגדרה תרגום تلميح التلميح تعريف معنى المعنى ترجمة`);
/** These serve as the hint when there is no better one. */
const CATEGORY =
  names(`sentence example category topic theme categoría tema catégorie kategorie thema categorie kategoria kategori
  категория категорія κατηγορία קטגוריה فئة الفئة`);

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function names(list: string): Set<string> {
  return new Set(plain(list).split(/\s+/));
}

function partsOf(cell: string): string[] {
  return cell.length > 40
    ? []
    : (plain(cell.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).match(/\p{L}+/gu) ?? []);
}

/** "Word" is preferred to "Word type", but "Spelling word" will do. */
function findName(cells: string[], known: Set<string>): number | undefined {
  const parts = cells.map(partsOf);
  return [
    parts.findIndex((each) => known.has(each.join(''))),
    parts.findIndex((each) => each.length <= 3 && each.some((part) => known.has(part))),
  ].find((column) => column >= 0);
}

export function isWordName(cell: string): boolean {
  return WORD.has(partsOf(cell).join(''));
}

/** Whether a row has a name that is seldom anything but a column's, unlike "front" or "answer". */
export function hasWordName(cells: string[]): boolean {
  return findName(cells, WORD) !== undefined;
}

let languageNames: Map<string, string> | undefined;

/** The language that a cell names, in any of the kit's languages. */
function languageOf(cell: string): string | undefined {
  if (!/^\p{L}{4,15}$/u.test(cell)) return;
  const codes = Object.keys(alphabets);
  languageNames ??= new Map(
    codes.flatMap((speaker) => {
      const names = new Intl.DisplayNames(speaker, { type: 'language' });
      return codes.map((code) => [plain(names.of(code) ?? ''), code] as const);
    }),
  );
  return languageNames.get(plain(cell));
}

/** The columns that a header points to. */
export function namedColumns(cells: string[], locale = 'en'): { word?: number; hint?: number } {
  const hint = findName(cells, HINT) ?? findName(cells, CATEGORY);
  const others = cells.map((cell, column) => (column === hint ? '' : cell));
  const word = findName(others, WORD) ?? findName(others, MAYBE_WORD);
  const own = word ?? others.slice(0, 10).findIndex((cell) => languageOf(cell) === locale);
  return { word: own < 0 ? undefined : own, hint };
}

/** Whether a row names both a word column and a hint column, which leaves no doubt. */
export function namesColumns(cells: string[]): boolean {
  const hint = findName(cells, HINT) ?? findName(cells, CATEGORY);
  const word = findName(cells, WORD) ?? findName(cells, MAYBE_WORD);
  return hint !== undefined && word !== undefined && hint !== word;
}

/** Whether a table's first row is likelier a header than an entry. */
export function looksLikeHeader(cells: string[]): boolean {
  const filled = cells.filter(Boolean).slice(0, 10);
  if (filled.some((cell) => cell.split(' ').length > (/^\p{Lu}/u.test(filled[0]!) ? 3 : 2)))
    return false;
  const isKnown = (cell: string, column: number): boolean =>
    isWordName(cell) ||
    (column > 0 && HINT.has(plain(cell))) ||
    (filled.length > 1 && WORD.has(partsOf(cell).at(-1) ?? '') && /^\p{Lu}/u.test(cell));
  return filled.some(isKnown) || (filled.length > 1 && filled.every((cell) => languageOf(cell)));
}
