import { newRound } from '../engine/newRound.ts';
import { getView, type HangmanView, type Rules } from '../engine/index.ts';
import { faultInRules } from '../engine/rules.ts';

/** It has the keys and the lives, so a board keeps its size when the first word is dealt. */
export function idleView(rules: Rules): HangmanView {
  const empty = newRound('', faultInRules(rules) ? {} : rules);
  return { ...getView(empty), status: 'idle', answer: null };
}
