import { getView, type HangmanState, type QuizResult } from '@hangman-kit/core/engine';
import type { Quiz, QuizState } from '@hangman-kit/core/engine';
import { asWritten } from '../data/asWritten.ts';
import type { Entry } from '../data/listSchema.ts';
import { countRight, isRight } from '../data/marks.ts';
import type { Values } from './platform.ts';
import { FORGOTTEN } from './suspendData.ts';

/** SCORM allows 255 characters, and a stand-in is two longer. */
const cut = (text: string): string => text.slice(0, 250).toWellFormed();

/** Interaction n is the list's word n. A platform takes them only in order, so all are named at once. */
export function namesOfWords({ words }: Quiz<Entry>): Values {
  return Object.fromEntries(
    words.map(({ word }, place) => [
      `interactions.${place}.id`,
      cut(`${place + 1}-${encodeURIComponent(word.toWellFormed()).replaceAll('%20', '_')}`),
    ]),
  );
}

/** Empties interactions that hold the words of another list, or of another order. */
export function blanks(count: number): Values {
  return Object.fromEntries(
    Array.from({ length: count }, (_, place) => [
      [`interactions.${place}.correct_responses.0.pattern`, ''],
      [`interactions.${place}.student_response`, ''],
      [`interactions.${place}.result`, 'neutral'],
    ]).flat(),
  );
}

/** How one word went. Without its `round`, it is not known which letters of a missed word were found. */
export function valuesOfWord(
  result: QuizResult<number>,
  word: string,
  round?: HangmanState,
): Values {
  const { entry, outcome, spelling } = result;
  const found = outcome === 'won' ? word : round && lettersFound(round);
  const response = spelling ? asWritten(spelling, word) : found;
  const isKnown = response !== undefined && response !== FORGOTTEN;
  return {
    [`interactions.${entry}.type`]: 'fill-in',
    [`interactions.${entry}.correct_responses.0.pattern`]: cut(word),
    ...(isKnown && { [`interactions.${entry}.student_response`]: cut(response) }),
    [`interactions.${entry}.result`]: isRight(result) ? 'correct' : 'wrong',
  };
}

export function valuesOfScore({ results, total }: QuizState, passMark: number | undefined): Values {
  const exact = (100 * countRight(results)) / total;
  // Rounding never makes a pass.
  const score = Math.min(Math.round(exact), passMark && exact < passMark ? passMark - 1 : 100);
  const scores = { 'core.score.min': 0, 'core.score.max': 100, 'core.score.raw': score };
  // Given a score below its pass mark, a platform fails a pupil who has only stopped for a break.
  if (results.length < total) return results.length && !passMark ? scores : {};
  const verdict = passMark && (score >= passMark ? 'passed' : 'failed');
  return { ...scores, 'core.lesson_status': verdict || 'completed' };
}

function lettersFound(round: HangmanState): string {
  const { slots } = getView(round);
  const missed = slots.filter(({ state }) => state === 'missed').map(({ char }) => char);
  const { aliases } = round.rules.alphabet;
  const isWhole = (syllable: string): boolean =>
    [...syllable.normalize('NFD')].every(
      (part) => !missed.some((key) => aliases?.[part]?.includes(key!)),
    );
  // A Korean syllable has a slot for each of its letters.
  if (/[가-힣]/.test(round.word))
    return round.word.replace(/[가-힣]/g, (syllable) => (isWhole(syllable) ? syllable : '_'));
  return slots.map(({ char, state }) => (state === 'missed' ? '_' : char)).join('');
}

/** As `0001:02:03`. */
export function timespan(milliseconds: number): string {
  const seconds = Math.max(Math.round(milliseconds / 1000), 0);
  const pad = (value: number, length = 2): string =>
    String(Math.floor(value)).padStart(length, '0');
  return `${pad(Math.min(seconds / 3600, 9999), 4)}:${pad((seconds / 60) % 60)}:${pad(seconds % 60)}`;
}
