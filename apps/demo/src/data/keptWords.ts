import { dateOf, daysAfter } from './days.ts';
import { batch } from './disk.ts';
import { labelOf } from './entries.ts';
import { learners, type KeptWord, type Learner } from './learners.ts';
import type { Entry, List } from './listSchema.ts';
import { pupilOf } from './pupilOf.ts';

type Found = [id: string, learner: Learner] | undefined;

/** The same word in two lists is one word to learn. */
export function keyOfWord({ language, entry }: KeptWord): string {
  return `${language} ${labelOf(entry).normalize().toLocaleLowerCase(language)}`;
}

/** Brings a word back tomorrow, as new. */
export function noteMiss(
  entry: Entry,
  { title, language, ignoresAccents }: Pick<List, 'title' | 'language' | 'ignoresAccents'>,
  run: string,
): void {
  const seenAt = Date.now();
  const due = daysAfter(dateOf(new Date(seenAt)), 1);
  const word = { entry, language, ignoresAccents, run, seenAt, due };
  const stranger = { name: '', title, since: seenAt, words: [] };
  const [id, learner] = findOwner() ?? [run, learners.get(run) ?? stranger];
  learners.set(id, withWords(learner, [word]));
}

/** Who has the words that were missed in a play. */
export function findHolder(all: [string, Learner][], run: string): Found {
  return all.find(([, { words }]) => words.some((word) => word.run === run));
}

/**
 * Gives the words of one play to whoever first hands it in. They move again only if that pupil
 * mends the `earlier` name, and not when the next pupil finds the results still there.
 */
export function claimRun(run: string, name: string, earlier = ''): void {
  const [id, holder] = findHolder(learners.all(), run) ?? [];
  if (!id || !holder || isSameName(holder.name, name)) return;
  const isFree = holder.isOwner ? !!holder.name : !holder.name || isSameName(holder.name, earlier);
  if (!isFree) return;
  const words = holder.words.filter((word) => word.run === run);
  const others = holder.words.filter((word) => word.run !== run);
  const [namedId, named] = findNamed(name) ?? [
    `${run}-${Date.now()}`,
    { name, title: holder.title, since: Date.now(), words: [] },
  ];
  batch(() => {
    // A second name shows that the device is shared after all.
    keep(id, { ...holder, isOwner: undefined, words: others });
    keep(namedId, withWords(named, words));
  });
}

/** Names a learner, or joins them to the one who has that name. Gives the id that they then have. */
export function nameLearner(id: string, name: string): string {
  const learner = learners.get(id);
  const [namedId = id, named] = findNamed(name) ?? [];
  if (!learner) return id;
  batch(() => {
    keep(id, undefined);
    const isOwner = learner.isOwner || named?.isOwner;
    keep(namedId, withWords({ ...(named ?? learner), name, isOwner }, learner.words));
  });
  return namedId;
}

/** Makes every word on the device one learner's, and all that are missed from now on. */
export function makeOwner(id: string): void {
  const [learner, all] = [learners.get(id), learners.all()];
  if (!learner) return;
  batch(() => {
    for (const [other] of all) keep(other, undefined);
    keep(
      id,
      withWords(
        { ...learner, isOwner: true },
        all.flatMap(([, { words }]) => words),
      ),
    );
  });
}

/** Changes a learner as they are stored now, since another tab may have been at work. */
export function changeLearner(id: string, change: (learner: Learner) => Partial<Learner>): void {
  const learner = learners.get(id);
  if (learner) keep(id, { ...learner, ...change(learner) });
}

/** Takes in a learner from a backup. They own this device only if nobody else has words on it. */
export function mergeLearner(id: string, other: Learner): void {
  const [ownId, own] = findNamed(other.name) ?? [id, learners.get(id)];
  const isOwner = (other.isOwner && !learners.all().length) || undefined;
  // Words that have been put under a name since the backup stay there.
  const here = new Set(learners.all().flatMap(([, { words }]) => words.map(playOf)));
  const words = own ? other.words : other.words.filter((word) => !here.has(playOf(word)));
  keep(ownId, withWords(own ?? { ...other, isOwner, words: [] }, words));
}

function playOf(word: KeptWord): string {
  return `${word.run} ${keyOfWord(word)}`;
}

/** Of two copies of a word, the one that was seen last stands. */
function withWords(learner: Learner, added: KeptWord[]): Learner {
  const inOrder = [...learner.words, ...added].sort((a, b) => a.seenAt - b.seenAt);
  return {
    ...learner,
    words: [...new Map(inOrder.map((word) => [keyOfWord(word), word])).values()],
  };
}

/** Nothing is kept of a learner with no words, not even their name. */
function keep(id: string, learner: Learner | undefined): void {
  learners.set(id, learner?.words.length ? learner : undefined);
}

function findOwner(): Found {
  return learners.all().find(([, { isOwner }]) => isOwner);
}

function findNamed(name: string): Found {
  return learners.all().find(([, learner]) => !!name && isSameName(learner.name, name));
}

function isSameName(a: string, b: string): boolean {
  return pupilOf(a) === pupilOf(b);
}
