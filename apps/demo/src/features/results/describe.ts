import { describeLimit } from '../../language/describeLimit.ts';
import { formatDate, LONG_DAY } from '../../language/formatDate.ts';
import { isolate } from '../../language/isolate.ts';
import type { ListText } from '../../language/useListText.ts';
import type { HandIn } from '../../data/handIns.ts';
import type { Row } from './registerOf.ts';
import type { Sheet } from './sheetsOf.ts';

export function titleOf({ title, words }: Pick<HandIn, 'title' | 'words'>, text: ListText): string {
  return title || text.yourChallenge({ word: words[0]! });
}

export function titleOfSheet({ title, handIns }: Sheet, text: ListText): string {
  return titleOf({ title, words: handIns[0]?.words ?? [] }, text);
}

/** Its date, and what tells a list's spelling test from its game. */
export function factsOf({ date, spelling, pupil }: Sheet, text: ListText): string[] {
  return [
    date && formatDate(date, text.game.locale, LONG_DAY),
    spelling && (spelling === 'only' ? text.spellingTest : text.playAndSpell),
    pupil && text.onlyFor({ name: isolate(pupil) }),
  ].flatMap((fact) => fact || []);
}

/** What a column needs besides its title and date: its activity if a namesake has another, and its one pupil. */
export function distinctionsOf(sheet: Sheet, all: Sheet[], text: ListText): string[] {
  const titleOfList = ({ handIns }: Sheet): string | undefined => handIns.at(-1)?.title;
  const hasNamesake = all.some(
    (other) => titleOfList(other) === titleOfList(sheet) && other.spelling !== sheet.spelling,
  );
  const spelling = hasNamesake ? sheet.spelling : undefined;
  return factsOf({ ...sheet, date: undefined, spelling }, text);
}

/** What a teacher should know before trusting a score. */
export function caveatsOf({ attempt, sameAs, handIn }: Row, text: ListText): string[] {
  const seconds = handIn.chosenSeconds;
  return [
    attempt > 1 && text.attempt({ count: attempt }),
    sameAs.length > 0 && text.samePlay({ names: sameAs.map(isolate).join(', ') }),
    seconds !== undefined && `${text.game.timeLimit}: ${describeLimit(seconds, text.game)}`,
  ].flatMap((caveat) => caveat || []);
}

export function addressOfPupil(classId: string, key: string): string {
  return `#/pupil/${classId}.${encodeURIComponent(key.toWellFormed())}`;
}
