import { isPlayable } from './checkWord.ts';
import { objectionTo } from './objectionTo.ts';
import { faultInRules } from './rules.ts';
import { isCount, isObject, isString } from './shapes.ts';
import { count, isAttempt, statusOf, tallyOf } from './tally.ts';
import type { HangmanState } from './types.ts';

/**
 * Checks a stored state, and gives back the same round or `null`. Its moves must be ones that could
 * have been played, unless it has `extra`, the sign of a house rule.
 */
export function parseGame(saved: unknown): HangmanState | null {
  return isRound(saved) && (saved.extra !== undefined || couldBePlayed(saved)) ? saved : null;
}

/** Whether a value has a round's shape, whatever rules made its moves. */
export function isRound(saved: unknown): saved is HangmanState {
  if (!isObject(saved)) return false;
  const { version, word, hint, rules, moves, rejected } = saved;
  return (
    version === 1 &&
    areRules(rules) &&
    isString(word) &&
    isPlayable(word, rules) &&
    (hint === null || isString(hint)) &&
    Array.isArray(moves) &&
    moves.every(isMove) &&
    (!rejected || isRejection(rejected))
  );
}

function areRules(rules: unknown): rules is HangmanState['rules'] {
  const isComplete = isObject(rules) && rules.alphabet && rules.lives && isCount(rules.freeLetters);
  return !!isComplete && !faultInRules(rules);
}

/** A house rule may add kinds of its own, but a reset leaves no move behind. */
function isMove(move: unknown): boolean {
  if (!isObject(move) || !isString(move.type) || move.type === 'reset') return false;
  return !isAttempt(move) || namesGuess(move);
}

function namesGuess({ value, typed = '', noKey = '' }: Record<string, unknown>): boolean {
  return [value, typed, noKey].every(isString);
}

function isRejection(rejected: unknown): boolean {
  return (
    isObject(rejected) &&
    namesGuess(rejected) &&
    (rejected.outcome === 'repeat' || rejected.outcome === 'invalid')
  );
}

/** No move comes after the end, and no letter or word is invalid or repeated. */
function couldBePlayed(round: HangmanState): boolean {
  const tally = tallyOf({ ...round, moves: [] });
  return round.moves.every((move) => {
    if (statusOf(tally) !== 'playing' || (isAttempt(move) && objectionTo(move, tally)))
      return false;
    count(tally, move);
    return true;
  });
}
