import * as v from 'valibot';
import { createStore } from './createStore.ts';

/** The words of each list that have been dealt since it was last spent. */
export const decks = createStore('deck', v.object({ dealt: v.array(v.string()) }));

/** A word that comes a second time shows that the list was spent. */
export function noteDeal(id: string, word: string): void {
  const { dealt = [] } = decks.get(id) ?? {};
  decks.set(id, { dealt: dealt.includes(word) ? [word] : [...dealt, word] });
}
