import * as alphabets from '@hangman-kit/core/alphabets';
import { checkWord } from '@hangman-kit/core/engine';
import { repeatKey } from '@hangman-kit/words/read';
import type { Contents, Notation, Row } from '../../data/drafts.ts';
import { labelOf } from '../../data/entries.ts';
import { splitExample } from '../../data/splitExample.ts';
import type { Entry, List } from '../../data/listSchema.ts';
import type { Language } from '../../language/languages.ts';
import { readWord } from './notation.ts';
import { isBlank, isOut } from './rows.ts';

const MAX_HINT_LENGTH = 500;
/** Scripts that write a word's endings, or the next word, with no space before them. */
const UNSPACED = /[\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}]/u;

export interface Problem {
  name: 'duplicate' | 'nothingToGuess' | 'tooLong' | 'noKey' | 'givesAway' | 'notInExample';
  /** Whether it keeps the row out of the list. */
  isFatal: boolean;
  letters?: string[];
}

interface Verdict {
  language: Language;
  notation: Notation;
  entry: Entry;
  identity: string;
  problem?: Problem;
}

/** An edit makes one new row, so a long table is not checked afresh for each key. */
const verdicts = new WeakMap<Row, Verdict>();

/** The list that a table makes, and the problem of each row that has one. */
export function checkRows({
  rows,
  language,
  notation,
}: Pick<Contents, 'rows' | 'language' | 'notation'>): {
  words: List['words'];
  problems: Map<Row, Problem>;
} {
  const words: List['words'] = [];
  const problems = new Map<Row, Problem>();
  const seen = new Set<string>();
  for (const row of rows.filter((each) => !isOut(each) && !isBlank(each))) {
    const known = verdicts.get(row);
    if (known?.language !== language || known.notation !== notation)
      verdicts.set(row, judge(row, language, notation));
    const { entry, identity, problem } = verdicts.get(row)!;
    if (problem) problems.set(row, problem);
    if (problem?.isFatal) continue;
    if (seen.has(identity)) problems.set(row, { name: 'duplicate', isFatal: true });
    else words.push(entry);
    seen.add(identity);
  }
  return { words, problems };
}

function judge(row: Row, language: Language, notation: Notation): Verdict {
  const [hint, example = ''] = [row.hint.trim(), row.example?.trim()];
  const { word, ...around } = readWord(row.word.trim(), notation, language);
  const entry = { word, ...(hint && { hint }), ...(example && { example }), ...around };
  const { error, lettersWithoutKey } = checkWord(word, alphabets[language]);
  if (error || isTooLong(hint) || isTooLong(example)) {
    const name = error === 'nothing-to-guess' ? 'nothingToGuess' : 'tooLong';
    return { language, notation, entry, identity: '', problem: { name, isFatal: true } };
  }

  let problem: Problem | undefined;
  if (lettersWithoutKey.length)
    problem = { name: 'noKey', isFatal: false, letters: lettersWithoutKey };
  else if (hint && givesAway(hint, word, language)) problem = { name: 'givesAway', isFatal: false };
  else if (example && !splitExample(example, word))
    problem = { name: 'notInExample', isFatal: false };
  // "der See" and "die See" are two words.
  return {
    language,
    notation,
    entry,
    identity: repeatKey(labelOf(entry), alphabets[language]),
    problem,
  };
}

function isTooLong(text: string): boolean {
  return [...text.slice(0, MAX_HINT_LENGTH * 3)].length > MAX_HINT_LENGTH;
}

function givesAway(hint: string, word: string, language: Language): boolean {
  const [text = '', secret = ''] = [hint, word].map((each) =>
    repeatKey(each, alphabets[language])
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      .normalize(),
  );
  // A short word turns up inside others by chance, so it counts only on its own.
  const isTelling = secret.length > (UNSPACED.test(secret) ? 1 : 3);
  return (isTelling ? text : text.split(/[^\p{L}\p{M}]+/u)).includes(secret);
}
