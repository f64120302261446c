import * as v from 'valibot';
import { idFromWords } from './assignmentSchema.ts';
import { decode, named } from './codes.ts';
import { HandIn } from './handIns.ts';

const FIELDS = [
  ...['title', 'language', 'words', 'run', 'name', 'marks'],
  ...['chosenSeconds', 'spelling', 'spellings', 'attempt', 'id', 'date'],
];

/** Reads what `encodeHandIn` wrote, in any release. */
export function decodeHandIn(code: string): Promise<HandIn> {
  return decode(code, 4, (content) => {
    const { id, date, spellings, ...rest } = named(FIELDS, content);
    return v.parse(HandIn, {
      ...rest,
      assignment: id ? { id, date } : { id: idFromWords(rest as HandIn) },
      spellings: (spellings as unknown[][] | undefined)?.map((pair) =>
        named(['typed', 'isRight'], pair),
      ),
    });
  });
}
