import type { Gradebook } from '../../data/handIns.ts';
import type { ListText } from '../../language/useListText.ts';

export function titleOf({ title, words }: Gradebook, text: ListText): string {
  return title || text.yourChallenge({ word: words[0]! });
}
