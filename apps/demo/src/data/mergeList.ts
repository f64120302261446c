import * as v from 'valibot';
import { fingerprint } from './fingerprint.ts';
import { lists } from './lists.ts';
import { List } from './listSchema.ts';

/** Takes in a list from elsewhere. Two versions of one list both stay. */
export function mergeList(id: string, other: List): void {
  const own = lists.get(id);
  const text = JSON.stringify(other);
  if (!own) lists.set(id, other);
  // Parsing puts both lists' fields in the same order.
  else if (text !== JSON.stringify(v.parse(List, own)))
    lists.set(`${id}-${fingerprint(text)}`, other);
}
