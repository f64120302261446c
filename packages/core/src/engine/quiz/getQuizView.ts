import { getView } from '../getView.ts';
import type { Word } from '../types.ts';
import { stillMissed } from './order.ts';
import type { Quiz, QuizResult, QuizState, QuizView } from './types.ts';

/** All that a player may know about a quiz. The only entries in it are those already played. */
export function getQuizView<W extends Word>(state: QuizState, quiz: Quiz<W>): QuizView<W> {
  const { entry, results, practised, practice, clock, isDone, isWaiting, chosenSeconds } = state;
  const view = getView(state.round);
  const withEntry = (result: QuizResult<number>): QuizResult<W> => ({
    ...result,
    entry: quiz.words[result.entry]!,
  });
  const unstarted = (!view.answer && (chosenSeconds ?? quiz.seconds)) || null;
  const secondsLeft = clock ? Math.max(clock.endsAt - clock.now, 0) / 1000 : unstarted;

  return {
    ...view,
    ...(isWaiting && { isWaiting, status: 'idle', slots: [], hint: null }),
    ...(chosenSeconds !== undefined && { chosenSeconds }),
    index: practice ? practice.indexOf(entry) : results.length - (view.answer ? 1 : 0),
    total: practice ? practice.length : state.total,
    results: results.map(withEntry),
    practised: practised.map(withEntry),
    isPractice: !!practice,
    canPractise: isDone && stillMissed(state).length > 0,
    isDone,
    secondsLeft: secondsLeft && Math.ceil(secondsLeft),
  };
}
