import { hintOf, textOf } from './entries.ts';
import { withDefaultRules } from './rules.ts';
import type { HangmanState, Rules, Word } from './types.ts';

/** For a word and rules that have been checked. */
export function newRound(word: Word, rules: Rules): HangmanState {
  return {
    version: 1,
    word: textOf(word),
    hint: hintOf(word),
    rules: withDefaultRules(rules),
    moves: [],
    rejected: null,
  };
}
