import * as alphabets from '@hangman-kit/core/alphabets';
import { checkWord } from '@hangman-kit/core/engine';
import type { Row } from '../../data/drafts.ts';
import type { List } from '../../data/listSchema.ts';
import type { Language } from '../../language/languages.ts';
import { isBlank } from './rows.ts';

const MAX_HINT_LENGTH = 500;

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
): { words: List['words']; problems: (Problem | undefined)[] } {
  const words: List['words'] = [];
  const seen = new Set<string>();
  const problems = rows.map((row): Problem | undefined => {
    if (row.isLeftOut || isBlank(row)) return;
    if (verdicts.get(row)?.language !== language) verdicts.set(row, judge(row, language));
    const { entry, identity, problem } = verdicts.get(row)!;
    if (problem?.isFatal) return problem;
    if (seen.has(identity)) return { name: 'duplicate', isFatal: true };
    seen.add(identity);
    words.push(entry);
    return problem;
  });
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

  const fold = (text: string): string => text.normalize().toLocaleLowerCase(language);
  const identity = fold(word);
  // A short word turns up inside others by chance, so it counts only on its own.
  const isGivenAway = (word.length > 3 ? fold(hint) : fold(hint).split(/\P{L}+/u)).includes(
    identity,
  );
  let problem: Problem | undefined;
  if (lettersWithoutKey.length)
    problem = { name: 'noKey', isFatal: false, letters: lettersWithoutKey };
  else if (isGivenAway) problem = { name: 'givesAway', isFatal: false };
  return { language, entry, identity, problem };
}
