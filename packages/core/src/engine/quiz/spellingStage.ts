import { isString } from '../shapes.ts';
import type { Quiz, QuizState } from './types.ts';

/** Whether the current word has yet to be spelt. */
export function mustSpell(state: QuizState, quiz: Quiz): boolean {
  return !!quiz.spelling && !state.spelling;
}

/** Whether it is covered, and waits for that. A word that is only spelt is covered from its deal. */
export function isSpelling(state: QuizState, quiz: Quiz): boolean {
  return mustSpell(state, quiz) && (quiz.spelling === 'only' || !!state.isCovered);
}

/** The current word, and the others that its details accept. */
export function rightSpellings({ round, entry }: QuizState, quiz: Quiz): string[] {
  return [round.word].concat(quiz.details?.(quiz.words[entry]!)?.accept ?? []).filter(isString);
}
