import * as v from 'valibot';
import { createStore } from './createStore.ts';

/** The words of each list that have been dealt since it was last spent. */
export const decks = createStore('deck', v.object({ dealt: v.array(v.string()) }));
