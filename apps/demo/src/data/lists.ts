import { createStore } from './createStore.ts';
import { List, USUAL_HELP } from './listSchema.ts';

export const lists = createStore('list', List, [
  (old) => ({ ...old, ...USUAL_HELP }),
  (old) => ({ ...old, lowerCase: false }),
  // Version 4 added spelling, and each word's details.
  (old) => old,
]);
