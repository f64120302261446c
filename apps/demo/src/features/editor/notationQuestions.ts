import type { Contents, Notation, Row } from '../../data/drafts.ts';
import { labelOf } from '../../data/entries.ts';
import type { Language } from '../../language/languages.ts';
import type { ListText } from '../../language/useListText.ts';
import { isExample } from './detailColumns.ts';
import { EVERY_MARKING, MARKINGS, markingsIn, otherSpellings, readWord } from './notation.ts';
import { short } from './questionsFor.ts';
import { edited, isOut } from './rows.ts';

type Kind = keyof Notation;

/** A way to read the rows that one of them invites. */
export interface NotationQuestion {
  kind: Kind;
  row: Row;
  /** Missing while it is open. */
  answer?: boolean;
}

/** An edit makes one new row, so a long table is not searched afresh for each key. */
const known = new WeakMap<Row, { language: Language; kinds: Kind[] }>();

function kindsIn(row: Row, language: Language): Kind[] {
  if (known.get(row)?.language !== language) {
    const word = row.word.trim();
    const mayBeExample =
      !row.example && mentions(row.hint, word) && isExample(row.hint, word, language);
    known.set(row, {
      language,
      kinds: [...markingsIn(word, language), ...(mayBeExample ? (['examples'] as const) : [])],
    });
  }
  return known.get(row)!.kinds;
}

/** It spares most rows the full search. */
function mentions(hint: string, cell: string): boolean {
  return (
    /[ /_]/.test(cell) || hint.includes('__') || hint.toLowerCase().includes(cell.toLowerCase())
  );
}

export function notationQuestions({
  rows,
  language,
  notation,
}: Pick<Contents, 'rows' | 'language' | 'notation'>): NotationQuestion[] {
  const having: Record<Kind, Row[]> = { articles: [], brackets: [], slashes: [], examples: [] };
  let hints = 0;
  for (const row of rows) {
    if (isOut(row)) continue;
    if (row.hint) hints++;
    for (const kind of kindsIn(row, language)) having[kind].push(row);
  }
  // One hint that has its word is a slip, and its row says so.
  const { examples } = having;
  const areExamples = examples.length * 2 > hints;
  const questions = MARKINGS.flatMap((kind): NotationQuestion[] => {
    const [row] = having[kind];
    return row ? [{ kind, row, answer: notation[kind] }] : [];
  });
  if (areExamples && notation.examples !== false)
    questions.push({ kind: 'examples', row: examples[0]! });
  return questions;
}

export function wordingOf(
  { kind, row }: NotationQuestion,
  { language }: Contents,
  texts: ListText,
): string {
  if (kind === 'examples') return texts.askExamples({ text: short(row.hint) });
  const cell = row.word.trim();
  const [all, without] = [EVERY_MARKING, { ...EVERY_MARKING, [kind]: false }].map((each) =>
    readWord(cell, each, language),
  );
  const text = short(cell);
  if (kind === 'slashes')
    return texts.askAccept({
      text,
      word: short(all!.word),
      other: short(otherSpellings(all!.accept).map(labelOf).join(', ')),
    });
  const shown = (['before', 'after'] as const).flatMap((side) =>
    all![side] === without![side] ? [] : (all![side] ?? []),
  );
  const { word } = readWord(cell, { [kind]: true }, language);
  return texts.askBeside({ text, shown: short(shown.join(' … ')), word: short(word) });
}

/** Hints that are examples move to that column. Any other answer only changes how cells are read. */
export function withAnswer(
  { rows, language, notation }: Contents,
  kind: Kind,
  isYes: boolean,
): Partial<Contents> {
  if (kind !== 'examples' || !isYes) return { notation: { ...notation, [kind]: isYes } };
  const moved = (row: Row): Row =>
    kindsIn(row, language).includes(kind) ? edited(row, { hint: '', example: row.hint }) : row;
  return { rows: rows.map(moved) };
}
