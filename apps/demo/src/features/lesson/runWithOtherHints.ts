import { createQuiz, parseQuiz, type Quiz, type QuizState } from '@hangman-kit/core';
import { runs, type Run } from '../../data/lessons.ts';
import type { List } from '../../data/listSchema.ts';

/** An unfinished run through the same words by the same rules, with this list's hints in it. */
export function runWithOtherHints(
  bareId: string,
  quiz: Quiz<List['words'][number]>,
): Run | undefined {
  const [, run] =
    runs.all().find(([, { words, state }]) => words === bareId && !state?.isDone) ?? [];
  if (!run?.state) return;
  const old = run.state as unknown as QuizState;
  const round = { ...old.round, hint: quiz.words[old.entry]?.hint ?? null };
  const state = parseQuiz({ ...old, round, list: createQuiz(quiz)?.list }, quiz);
  return state ? { ...run, state: { ...state } } : undefined;
}
