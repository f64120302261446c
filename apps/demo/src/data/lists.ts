import * as v from 'valibot';
import { createStore } from './createStore.ts';
import { fingerprint } from './fingerprint.ts';
import { List, USUAL_HELP } from './listSchema.ts';

export const lists = createStore('list', List, [
  (old) => ({ ...old, ...USUAL_HELP }),
  (old) => ({ ...old, lowerCase: false }),
]);

/** Takes in a list from elsewhere. Two versions of one list both stay. */
export function mergeList(id: string, other: List): void {
  const own = lists.get(id);
  const text = JSON.stringify(other);
  if (!own) lists.set(id, other);
  // Parsing puts both lists' fields in the same order.
  else if (text !== JSON.stringify(v.parse(List, own)))
    lists.set(`${id}-${fingerprint(text)}`, other);
}
