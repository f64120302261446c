import { hasClue } from '../../data/entries.ts';
import { dueWords, type KeptWord, type Learner } from '../../data/learners.ts';

/** A few minutes' worth. */
const MOST_WORDS = 10;

/** The words that have waited longest, of those that can share a quiz: its keys and its rules. */
export function nextBatch(learner: Learner | undefined, today: string): KeptWord[] {
  const due = learner ? dueWords(learner, today).sort((a, b) => a.due.localeCompare(b.due)) : [];
  const kindOf = ({ language, ignoresAccents, entry }: KeptWord): string =>
    [language, !ignoresAccents, hasClue(entry)].join();
  return due.filter((word) => kindOf(word) === kindOf(due[0]!)).slice(0, MOST_WORDS);
}
