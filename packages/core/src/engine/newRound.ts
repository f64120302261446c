import { checkWord } from './checkWord.ts';
import { resolveRules } from './resolveRules.ts';
import type { HangmanState, Rules, Word } from './types.ts';

/** Lists come from users' data, so a gap in one reads as an empty word. */
export function textOf(word: Word | undefined): string {
  return String((typeof word === 'object' ? word?.word : word) ?? '');
}

/** `createGame` for callers that only need to know whether it worked. */
export function newRound(entry: Word | undefined, chosen: Rules): HangmanState | null {
  const word = textOf(entry);
  const hint = (typeof entry === 'object' && entry?.hint) || null;
  const rules = resolveRules(chosen);
  if (!rules || checkWord(word, rules.alphabet).error) return null;
  return { version: 1, word, hint, rules, moves: [], rejected: null };
}
