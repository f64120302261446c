import * as v from 'valibot';
import { idFromWords } from './assignmentSchema.ts';
import { createStore } from './createStore.ts';
import { HandIn } from './handIns.ts';

const Gradebook = v.looseObject({
  ...v.pick(HandIn.pipe[0], ['language', 'words', 'spelling']).entries,
  attempts: v.array(v.looseObject({})),
});

/**
 * Earlier releases kept all of a list's results in one record. It is read as the results that it
 * holds, and deleted once they are stored. Version 2 added `chosenSeconds`, and version 3 spelling.
 */
export const gradebooks = createStore(
  'gradebook',
  v.pipe(
    Gradebook,
    v.transform(({ attempts, ...book }) =>
      attempts.map((attempt) => ({ ...book, ...attempt, assignment: { id: idFromWords(book) } })),
    ),
    v.array(HandIn),
  ),
  [(old) => old, (old) => old],
);
