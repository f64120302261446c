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
/** It leaves room for the two characters that a stand-in adds. */
export const MAX_SUSPEND_LENGTH = 4094;
/** In place of an attempt that there was no room to keep. */
export const FORGOTTEN = '…';

const INITIALS = { guess: 'g', guessWord: 'w', reveal: 'r', giveUp: 'u' };

/**
 * A quiz's first pass in plain ASCII, with no quote or backslash for a platform to mangle. Version 1
 * is `1|list|seed|entry|isDone|clock|moves|results`, where a result is its entry in two digits of
 * base 36 and then its mark. Version 2 adds `|chosenSeconds`, and whole words among the moves.
 * Version 3 adds `|isCovered|typed`: what was typed for the latest results. A misspelt word's mark
 * is in capitals. A quiz that has not begun has nothing to keep.
 */
export function suspend(state: QuizState): string {
  const { list, seed, entry, isDone, clock, round, results, chosenSeconds } = state;
  if (state.isWaiting) return '';
  const moves = round.moves.map((move) => {
    const value = 'value' in move ? (move.typed ?? move.value) : '';
    return INITIALS[move.type] + escape(value);
  });
  const packed = results.map((result) => {
    const mark = packMark(result);
    const isMisspelt = result.spelling?.isRight === false;
    return result.entry.toString(36).padStart(2, '0') + (isMisspelt ? mark.toUpperCase() : mark);
  });
  const time = clock ? [clock.now, clock.endsAt] : [];
  const fields = [
    3,
    list,
    seed,
    entry,
    Number(isDone),
    time,
    moves,
    packed.join(''),
    chosenSeconds,
  ];
  const start = [...fields, Number(!!state.isCovered), ''].join('|');
  return start + latestTyped(results, MAX_SUSPEND_LENGTH - start.length);
}

/** As many attempts as there is room for, the last first. The platform has had the rest, word by word. */
function latestTyped(results: QuizResult<number>[], room: number): string {
  const all = results.flatMap(({ spelling }) => (spelling ? `${escape(spelling.typed)},` : []));
  const fitting = all.reverse().join('').slice(0, Math.max(room, 0));
  return fitting.slice(0, fitting.lastIndexOf(',') + 1);
}

function escape(text: string): string {
  return encodeURIComponent(text.toWellFormed()).replaceAll("'", '%27');
}

/** What `suspend` wrote. The tag checks it, as it does any state. */
export function resume(text: string, quiz: Quiz): QuizState | null {
  const [version, list = '', seed, entry, isDone, time, moves = '', results = '', ...rest] =
    text.split('|');
  const [seconds, isCovered, typed = ''] = rest;
  try {
    if (!/^[123]$/.test(version!)) return null;
    const [now = 0, endsAt = 0] = time!.split(',').map(Number);
    const actions = moves.split(',').filter(Boolean).map(actionOf);
    const ownTime = seconds ? { chosenSeconds: Number(seconds) } : {};
    const attempts = typed.split(',').slice(0, -1).map(decodeURIComponent);
    const played = (results.match(/.{5}/g) ?? []).map((each, place, { length }) => ({
      ...resultOf(each),
      ...ownTime,
      ...(quiz.spelling && { spelling: spellingOf(each, attempts[length - 1 - place]) }),
    }));
    const { spelling } = played.find((result) => result.entry === Number(entry)) ?? {};
    return {
      version: 1,
      list,
      seed: seed || null,
      total: quiz.words.length,
      entry: Number(entry),
      round: actions.reduce(hangmanReducer, createGame(quiz.words[Number(entry)]!, quiz)),
      clock: time ? { now, endsAt } : null,
      results: played,
      practised: [],
      practice: null,
      isDone: isDone === '1',
      ...ownTime,
      ...(isCovered === '1' && { isCovered: true }),
      ...(spelling && { spelling }),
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
  return { entry: parseInt(text.slice(0, 2), 36), ...unpackMarks(text.slice(2).toLowerCase())[0]! };
}

function spellingOf(result: string, typed = FORGOTTEN): QuizResult['spelling'] {
  return { typed, isRight: result === result.toLowerCase() };
}
