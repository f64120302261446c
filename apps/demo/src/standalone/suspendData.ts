import {
  createGame,
  hangmanReducer,
  type HangmanAction,
  type Quiz,
  type QuizResult,
  type QuizState,
} from '@hangman-kit/core/engine';
import { packMark, unpackMarks } from '../data/marks.ts';

/** SCORM 1.2 allows 4,096 characters. A word takes five, and the round in play up to 1,000. */
export const MAX_SCORM_WORDS = 500;
export const MAX_SUSPEND_LENGTH = 4096;

const INITIALS = { guess: 'g', guessWord: 'w', reveal: 'r', giveUp: 'u' };

/**
 * A quiz's first pass in plain ASCII, with no quote or backslash for a platform to mangle. Version 1
 * is `1|list|seed|entry|isDone|clock|moves|results`, where a result is its entry in two digits of
 * base 36 and then its mark. Version 2 adds `|chosenSeconds`, and whole words among the moves. A quiz
 * that has not begun has nothing to keep.
 */
export function suspend(state: QuizState): string {
  const { list, seed, entry, isDone, clock, round, results, chosenSeconds } = state;
  if (state.isWaiting) return '';
  const moves = round.moves.map((move) => {
    const value = 'value' in move ? (move.typed ?? move.value) : '';
    return INITIALS[move.type] + encodeURIComponent(value).replaceAll("'", '%27');
  });
  const packed = results.map(
    (result) => result.entry.toString(36).padStart(2, '0') + packMark(result),
  );
  const time = clock ? [clock.now, clock.endsAt] : [];
  return [2, list, seed, entry, Number(isDone), time, moves, packed.join(''), chosenSeconds].join(
    '|',
  );
}

/** What `suspend` wrote. The tag checks it, as it does any state. */
export function resume(text: string, quiz: Quiz): QuizState | null {
  const [version, list = '', seed, entry, isDone, time, moves = '', results = '', seconds] =
    text.split('|');
  try {
    if (version !== '1' && version !== '2') return null;
    const [now = 0, endsAt = 0] = time!.split(',').map(Number);
    const actions = moves.split(',').filter(Boolean).map(actionOf);
    const ownTime = seconds ? { chosenSeconds: Number(seconds) } : {};
    return {
      version: 1,
      list,
      seed: seed || null,
      total: quiz.words.length,
      entry: Number(entry),
      round: actions.reduce(hangmanReducer, createGame(quiz.words[Number(entry)]!, quiz)),
      clock: time ? { now, endsAt } : null,
      results: (results.match(/.{5}/g) ?? []).map((each) => ({ ...resultOf(each), ...ownTime })),
      practised: [],
      practice: null,
      isDone: isDone === '1',
      ...ownTime,
    };
  } catch {
    return null;
  }
}

function actionOf(text: string): HangmanAction {
  const value = decodeURIComponent(text.slice(1));
  if (text[0] === INITIALS.guessWord) return { type: 'guessWord', word: value };
  if (text[0] === INITIALS.giveUp) return { type: 'giveUp' };
  return { type: text[0] === INITIALS.reveal ? 'reveal' : 'guess', letter: value };
}

function resultOf(text: string): QuizResult<number> {
  return { entry: parseInt(text.slice(0, 2), 36), ...unpackMarks(text.slice(2))[0]! };
}
