import { expect, test } from 'vitest';
import { mergeCorrections } from './classes.ts';

/** `a>b` corrects a to b. */
const log = (text) =>
  (text.match(/\S+/g) ?? []).map((each) => ({ from: each.split('>')[0], to: each.split('>')[1] }));

test.each([
  ['', 'Benn>Ben Ben>Benjamin', 'Benn>Ben Ben>Benjamin'],
  ['Ben>Benjamin', 'Benn>Ben Ben>Benjamin', 'Benn>Ben Ben>Benjamin'],
  ['Ben>Benjamin', 'Benn>Ben', 'Benn>Ben Ben>Benjamin'],
  ['Benn>Ben', 'Ben>Benjamin', 'Benn>Ben Ben>Benjamin'],
  ['Al>Ali Ali>Al Al>Ali', 'Al>Ali Ali>Al Al>Ali', 'Al>Ali Ali>Al Al>Ali'],
])('corrections “%s” and a backup’s “%s” merge in order, once', (own, theirs, merged) => {
  expect(mergeCorrections(log(own), log(theirs))).toEqual(log(merged));
  expect(mergeCorrections(log(merged), log(theirs))).toEqual(log(merged));
});
