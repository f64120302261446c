import { getView } from '../getView.ts';
import { blankOut } from '../spelling/blankOut.ts';
import type { Word } from '../types.ts';
import { stillMissed } from './order.ts';
import { isSpelling, mustSpell, rightSpellings } from './spellingStage.ts';
import type { Quiz, QuizResult, QuizState, QuizView } from './types.ts';

/**
 * All that a player may know about a quiz. The only entries in it are those already played, and a
 * word that is covered is nowhere in it: not in its hint, nor among the results of the first pass.
 */
export function getQuizView<W extends Word>(state: QuizState, quiz: Quiz<W>): QuizView<W> {
  const { entry, round, results, practised, practice, clock } = state;
  const { isDone, isWaiting, chosenSeconds, spelling } = state;
  const isCovered = !isWaiting && isSpelling(state, quiz);
  const view = getView(isCovered ? { ...round, moves: [], rejected: null } : round);
  const details = isWaiting || isDone ? undefined : quiz.details?.(quiz.words[entry]!);

  const shown = <Text extends string | null | undefined>(text: Text): Text | string =>
    isCovered && text ? rightSpellings(state, quiz).reduce<string>(blankOut, text) : text;
  const withEntries = (list: QuizResult<number>[]): QuizResult<W>[] =>
    list.flatMap((result) =>
      isCovered && result.entry === entry ? [] : { ...result, entry: quiz.words[result.entry]! },
    );
  const unstarted = (!view.answer && (chosenSeconds ?? quiz.seconds)) || null;
  const secondsLeft = clock ? Math.max(clock.endsAt - clock.now, 0) / 1000 : unstarted;

  return {
    ...view,
    hint: shown(view.hint),
    ...(details && { before: shown(details.before), after: shown(details.after) }),
    ...(isCovered && { slots: [] }),
    ...(quiz.spelling && { isSpelling: isCovered, mustSpell: mustSpell(state, quiz) }),
    ...(spelling && { spelling }),
    ...(isWaiting && { isWaiting, status: 'idle', slots: [], hint: null }),
    ...(chosenSeconds !== undefined && { chosenSeconds }),
    index: practice
      ? practice.indexOf(entry)
      : results.length - (view.answer && !mustSpell(state, quiz) ? 1 : 0),
    total: practice ? practice.length : state.total,
    results: withEntries(results),
    practised: withEntries(practised),
    isPractice: !!practice,
    canPractise: isDone && stillMissed(state).length > 0,
    isDone,
    // The time is for finding a word. Spelling it afterwards has no limit.
    secondsLeft: state.isCovered ? null : secondsLeft && Math.ceil(secondsLeft),
  };
}
