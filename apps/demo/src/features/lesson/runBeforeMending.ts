import { createQuiz, parseQuiz, type Quiz, type QuizState } from '@hangman-kit/core';
import { labelOf } from '../../data/entries.ts';
import { runs, type Run } from '../../data/lessons.ts';
import type { Entry } from '../../data/listSchema.ts';
import { matchWords } from '../../data/matchWords.ts';
import { playAfter } from '../../data/plays.ts';

/**
 * A run that was begun before a hint or a typo was mended, with this list's words in it. If more
 * has changed, it is the play after that one. Only in an assignment does a finished run carry over.
 */
export function runBeforeMending(
  kin: string,
  quiz: Quiz<Entry>,
  isAssigned: boolean,
): Run | undefined {
  const [, run] =
    runs
      .all()
      .findLast(([, { words, state }]) => words === kin && (isAssigned || !state?.isDone)) ?? [];
  if (!run?.state) return;
  const labels = quiz.words.map(labelOf);
  const places = matchWords(run.labels ?? labels, labels);
  const isInPlace = places.length === labels.length && places.every((to, from) => to === from);
  const state = isInPlace && withWordsOf(quiz, run.state as unknown as QuizState);
  if (state) return { ...run, state: { ...state } };
  return run.state.results.length ? { ...playAfter(run), state: null } : undefined;
}

function withWordsOf(quiz: Quiz<Entry>, old: QuizState): QuizState | null | undefined {
  const { word = '', hint = null } = quiz.words[old.entry] ?? {};
  const list = createQuiz(quiz)?.list;
  // If the word in play is the mended one, its round must stay as over, or as open, as it was.
  return [old.round.moves, [{ type: 'giveUp' }], []]
    .map((moves) => parseQuiz({ ...old, list, round: { ...old.round, word, hint, moves } }, quiz))
    .find(Boolean);
}
