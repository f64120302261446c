import { isPlayable } from '../checkWord.ts';
import { textOf } from '../entries.ts';
import { parseGame } from '../parseGame.ts';
import { isCount, isObject, isString } from '../shapes.ts';
import { statusOf, tallyOf } from '../tally.ts';
import { faultInQuiz } from './newQuiz.ts';
import { fingerprintOf } from './order.ts';
import { mustSpell } from './spellingStage.ts';
import type { Quiz, QuizState } from './types.ts';

const OUTCOMES: unknown[] = ['won', 'lost', 'gave-up', 'timed-out'];

/** Checks a stored quiz. Gives it back, or `null` if it is damaged or belongs to another list. */
export function parseQuiz(saved: unknown, quiz: Quiz): QuizState | null {
  const isSound =
    !faultInQuiz(quiz) &&
    isQuizState(saved, quiz) &&
    saved.list === fingerprintOf(quiz) &&
    agreesWithItself(saved, quiz) &&
    saved.round.word === textOf(quiz.words[saved.entry]);
  return isSound ? saved : null;
}

function isQuizState(saved: unknown, quiz: Quiz): saved is QuizState {
  if (!isObject(saved)) return false;
  const { version, seed, total, entry, round, clock, results, practised, practice, isDone } = saved;
  const isEntry = (place: unknown): boolean =>
    isCount(place) && isPlayable(quiz.words[place], quiz);
  const isResult = (result: unknown): boolean =>
    isObject(result) &&
    isEntry(result.entry) &&
    OUTCOMES.includes(result.outcome) &&
    hasSoundSpelling(result) &&
    [result.misses, result.freeLetters, result.chosenSeconds ?? 0].every(isCount);

  return (
    version === 1 &&
    (seed === null || isString(seed)) &&
    [total, saved.chosenSeconds ?? 0].every(isCount) &&
    isEntry(entry) &&
    !!parseGame(round) &&
    hasSoundSpelling(saved) &&
    (clock === null || (isObject(clock) && [clock.now, clock.endsAt].every(Number.isFinite))) &&
    [results, practised].every((list) => Array.isArray(list) && list.every(isResult)) &&
    (practice === null || (Array.isArray(practice) && practice.every(isEntry))) &&
    typeof isDone === 'boolean'
  );
}

function hasSoundSpelling({ spelling }: Record<string, unknown>): boolean {
  return !spelling || (isObject(spelling) && isString(spelling.typed));
}

/** Each word has one result at most, and the current word has one just if it is finished. */
function agreesWithItself(state: QuizState, quiz: Quiz): boolean {
  const { entry, round, results, practice, total, isDone } = state;
  const played = new Set(results.map((result) => result.entry));
  const hasEnded = statusOf(tallyOf(round)) !== 'playing';
  const isFinished = hasEnded && !mustSpell(state, quiz);
  return (
    played.size === results.length &&
    played.size <= total &&
    (hasEnded || !(state.isCovered || state.spelling)) &&
    (isFinished || !isDone) &&
    (practice ? practice.includes(entry) : played.has(entry) === isFinished)
  );
}
