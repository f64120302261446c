import type { Gradebook } from '../../data/handIns.ts';
import type { ListText } from '../../language/useListText.ts';

export function titleOf({ title, words }: Gradebook, text: ListText): string {
  return title || text.yourChallenge({ word: words[0]! });
}

/** It tells a list's spelling test from its game. A plain game has no name of its own. */
export function activityOf({ spelling }: Gradebook, text: ListText): string[] {
  return spelling ? [spelling === 'only' ? text.spellingTest : text.playAndSpell] : [];
}
