import { newRound } from '../newRound.ts';
import { hangmanReducer } from '../hangmanReducer.ts';
import { isCount } from '../shapes.ts';
import { statusOf, tallyOf } from '../tally.ts';
import type { HangmanState } from '../types.ts';
import { firstUnplayed, stillMissed } from './order.ts';
import type { BeginAction, Quiz, QuizAction, QuizResult, QuizState } from './types.ts';

/** Plays one action of a quiz. Pure, and never throws. A word cannot be reset or skipped. */
export function quizReducer(
  state: QuizState,
  action: QuizAction | BeginAction,
  quiz: Quiz,
): QuizState {
  if (state.isWaiting) return action?.type === 'begin' ? begin(state, action, quiz) : state;
  const isPlaying = statusOf(tallyOf(state.round)) === 'playing';

  switch (action?.type) {
    case 'guess':
    case 'guessWord':
    case 'reveal':
    case 'giveUp':
      return isPlaying ? withRound(state, hangmanReducer(state.round, action)) : state;
    case 'tick':
      return isPlaying && Number.isFinite(action.now) ? tick(state, action.now, quiz) : state;
    case 'next': {
      if (isPlaying || state.isDone) return state;
      const entry = nextEntry(state, quiz);
      return entry === undefined ? { ...state, isDone: true } : deal(state, entry, quiz);
    }
    case 'practise': {
      const practice = stillMissed(state);
      if (!state.isDone || !practice.length) return state;
      return deal({ ...state, practice, isDone: false }, practice[0]!, quiz);
    }
    default:
      return state;
  }
}

function begin(
  { isWaiting, ...state }: QuizState,
  { seconds }: BeginAction,
  quiz: Quiz,
): QuizState {
  const limit = !quiz.fixedTime && quiz.seconds;
  const isEasier = limit && isCount(seconds) && (seconds === 0 || seconds > limit);
  return isEasier ? { ...state, chosenSeconds: seconds } : state;
}

function nextEntry(state: QuizState, quiz: Quiz): number | undefined {
  const { practice, entry } = state;
  return practice ? practice[practice.indexOf(entry) + 1] : firstUnplayed(quiz, state);
}

function deal(state: QuizState, entry: number, quiz: Quiz): QuizState {
  return { ...state, entry, round: newRound(quiz.words[entry]!, quiz), clock: null };
}

function tick(state: QuizState, time: number, quiz: Quiz): QuizState {
  const seconds = state.chosenSeconds ?? quiz.seconds;
  if (!state.clock)
    return seconds ? { ...state, clock: { now: time, endsAt: time + seconds * 1000 } } : state;
  // Time is never given back, even if the device's clock is.
  if (time <= state.clock.now) return state;
  const clock = { ...state.clock, now: time };
  if (clock.now < clock.endsAt) return { ...state, clock };
  return withRound({ ...state, clock }, hangmanReducer(state.round, { type: 'giveUp' }));
}

/** Puts the round in, and adds its result if it has ended. */
function withRound(before: QuizState, round: HangmanState): QuizState {
  if (round === before.round) return before;
  const state = { ...before, round };
  const result = resultOf(state);
  if (!result) return state;
  if (!state.practice) return { ...state, results: [...state.results, result] };
  const others = state.practised.filter(({ entry }) => entry !== result.entry);
  return { ...state, practised: [...others, result] };
}

function resultOf({ entry, round, clock, chosenSeconds }: QuizState): QuizResult<number> | null {
  const tally = tallyOf(round);
  const status = statusOf(tally);
  if (status === 'playing') return null;
  const isTimeUp = clock && clock.now >= clock.endsAt;
  return {
    entry,
    outcome: isTimeUp ? 'timed-out' : tally.hasGivenUp ? 'gave-up' : status,
    misses: tally.misses.length,
    freeLetters: round.rules.freeLetters - tally.freeLettersLeft,
    ...(chosenSeconds !== undefined && { chosenSeconds }),
  };
}
