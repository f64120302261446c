import { checkWord } from './checkWord.ts';
import { HangmanError } from './HangmanError.ts';
import { resolveRules } from './resolveRules.ts';
import type { HangmanState, Rules, Word } from './types.ts';

export function textOf(word: Word): string {
  return typeof word === 'string' ? word : word?.word;
}

export function hintOf(word: Word): string | null {
  return (typeof word !== 'string' && word.hint) || null;
}

/**
 * Starts a round.
 * @throws {HangmanError} if the word cannot be played or the rules make no sense.
 */
export function createGame(word: Word, rules: Rules = {}): HangmanState {
  const resolved = resolveRules(rules);
  if (!resolved) throw new HangmanError('bad-rules');
  const { error } = checkWord(textOf(word), resolved.alphabet);
  if (error) throw new HangmanError(error);
  return {
    version: 1,
    word: textOf(word),
    hint: hintOf(word),
    rules: resolved,
    moves: [],
    rejected: null,
  };
}
