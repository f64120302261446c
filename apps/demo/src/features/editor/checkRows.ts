import * as alphabets from '@hangman-kit/core/alphabets';
import { checkWord } from '@hangman-kit/core/engine';
import { repeatKey } from '@hangman-kit/words/read';
import type { Row } from '../../data/drafts.ts';
import type { List } from '../../data/listSchema.ts';
import type { Language } from '../../language/languages.ts';
import { isBlank, isOut } from './rows.ts';

const MAX_HINT_LENGTH = 500;
/** Scripts that write a word's endings, or the next word, with no space before them. */
const UNSPACED = /[\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}]/u;

export interface Problem {
  name: 'duplicate' | 'nothingToGuess' | 'tooLong' | 'noKey' | 'givesAway';
  /** Whether it keeps the row out of the list. */
  isFatal: boolean;
  letters?: string[];
}

interface Verdict {
  language: Language;
  entry: List['words'][number];
  identity: string;
  problem?: Problem;
}

/** An edit makes one new row, so a long table is not checked afresh for each key. */
const verdicts = new WeakMap<Row, Verdict>();

/** The list that a table makes, and the problem of each row that has one. */
export function checkRows(
  rows: Row[],
  language: Language,
): { words: List['words']; problems: Map<Row, Problem> } {
  const words: List['words'] = [];
  const problems = new Map<Row, Problem>();
  const seen = new Set<string>();
  for (const row of rows.filter((each) => !isOut(each) && !isBlank(each))) {
    if (verdicts.get(row)?.language !== language) verdicts.set(row, judge(row, language));
    const { entry, identity, problem } = verdicts.get(row)!;
    if (problem) problems.set(row, problem);
    if (problem?.isFatal) continue;
    if (seen.has(identity)) problems.set(row, { name: 'duplicate', isFatal: true });
    else words.push(entry);
    seen.add(identity);
  }
  return { words, problems };
}

function judge(row: Row, language: Language): Verdict {
  const [word, hint] = [row.word.trim(), row.hint.trim()];
  const entry = hint ? { word, hint } : { word };
  const { error, lettersWithoutKey } = checkWord(word, alphabets[language]);
  const isHintTooLong = [...hint.slice(0, MAX_HINT_LENGTH * 3)].length > MAX_HINT_LENGTH;
  if (error || isHintTooLong) {
    const name = error === 'nothing-to-guess' ? 'nothingToGuess' : 'tooLong';
    return { language, entry, identity: '', problem: { name, isFatal: true } };
  }

  let problem: Problem | undefined;
  if (lettersWithoutKey.length)
    problem = { name: 'noKey', isFatal: false, letters: lettersWithoutKey };
  else if (hint && givesAway(hint, word, language)) problem = { name: 'givesAway', isFatal: false };
  return { language, entry, identity: repeatKey(word, alphabets[language]), problem };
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
