import { newRound } from '../newRound.ts';
import { hangmanReducer } from '../hangmanReducer.ts';
import { errorIn } from '../checkWord.ts';
import { isCount, isString } from '../shapes.ts';
import { isSpellingOf } from '../spelling/lettersOf.ts';
import { statusOf, tallyOf } from '../tally.ts';
import type { HangmanAction, Move } from '../types.ts';
import { firstUnplayed, stillMissed } from './order.ts';
import { isSpelling, mustSpell, rightSpellings } from './spellingStage.ts';
import type { BeginAction, Quiz, QuizAction, QuizResult, QuizState, SpellAction } from './types.ts';

/** Plays one action of a quiz. Pure, and never throws. A word cannot be reset or skipped. */
export function quizReducer(
  state: QuizState,
  action: QuizAction | BeginAction | SpellAction,
  quiz: Quiz,
): QuizState {
  if (state.isWaiting) return action?.type === 'begin' ? begin(state, action, quiz) : state;
  const isPlaying = statusOf(tallyOf(state.round)) === 'playing';

  switch (action?.type) {
    case 'guess':
    case 'guessWord':
    case 'reveal':
      return isSpelling(state, quiz) ? state : play(state, action, quiz);
    case 'giveUp':
      return giveUp(state, quiz);
    case 'spell': {
      const typed = isString(action.text) && action.text.trim();
      const counts = typed && isSpelling(state, quiz) && errorIn(typed) !== 'too-long';
      return counts ? spell(state, typed, quiz) : state;
    }
    case 'tick':
      return isPlaying && Number.isFinite(action.now) ? tick(state, action.now, quiz) : state;
    case 'next': {
      if (isPlaying || state.isDone) return state;
      if (mustSpell(state, quiz)) return state.isCovered ? state : { ...state, isCovered: true };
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

function deal({ spelling, ...state }: QuizState, entry: number, quiz: Quiz): QuizState {
  return { ...state, entry, round: newRound(quiz.words[entry]!, quiz), clock: null };
}

function tick(state: QuizState, time: number, quiz: Quiz): QuizState {
  const seconds = state.chosenSeconds ?? quiz.seconds;
  if (!state.clock)
    return seconds ? { ...state, clock: { now: time, endsAt: time + seconds * 1000 } } : state;
  // Time is never given back, even if the device's clock is.
  if (time <= state.clock.now) return state;
  const clock = { ...state.clock, now: time };
  return clock.now < clock.endsAt ? { ...state, clock } : giveUp({ ...state, clock }, quiz);
}

function play(state: QuizState, action: HangmanAction, quiz: Quiz): QuizState {
  const round = hangmanReducer(state.round, action);
  return round === state.round ? state : withResult({ ...state, round }, quiz);
}

function giveUp(state: QuizState, quiz: Quiz): QuizState {
  return isSpelling(state, quiz) ? spell(state, '', quiz) : play(state, { type: 'giveUp' }, quiz);
}

/** Where a word is only spelt, the attempt also ends its round. */
function spell({ isCovered, ...state }: QuizState, typed: string, quiz: Quiz): QuizState {
  const { alphabet } = state.round.rules;
  const isRight = rightSpellings(state, quiz).some((word) =>
    isSpellingOf(word, typed, { alphabet, accents: quiz.accents }),
  );
  const move: Move = isRight ? { type: 'guessWord', value: state.round.word } : { type: 'giveUp' };
  const round = isCovered ? state.round : { ...state.round, moves: [move] };
  return withResult({ ...state, round, spelling: { typed, isRight } }, quiz);
}

/** Adds the current word's result, if the word is finished. */
function withResult(state: QuizState, quiz: Quiz): QuizState {
  const result = resultOf(state, quiz);
  if (!result) return state;
  if (!state.practice) return { ...state, results: [...state.results, result] };
  const others = state.practised.filter(({ entry }) => entry !== result.entry);
  return { ...state, practised: [...others, result] };
}

function resultOf(state: QuizState, quiz: Quiz): QuizResult<number> | null {
  const { entry, round, clock, chosenSeconds, spelling } = state;
  const tally = tallyOf(round);
  const status = statusOf(tally);
  if (status === 'playing' || mustSpell(state, quiz)) return null;
  const isTimeUp = clock && clock.now >= clock.endsAt;
  const hasGivenUp = quiz.spelling === 'only' ? !spelling!.typed : tally.hasGivenUp;
  return {
    entry,
    outcome: isTimeUp ? 'timed-out' : hasGivenUp ? 'gave-up' : status,
    misses: tally.misses.length,
    freeLetters: round.rules.freeLetters - tally.freeLettersLeft,
    ...(chosenSeconds !== undefined && { chosenSeconds }),
    ...(spelling && { spelling }),
  };
}
