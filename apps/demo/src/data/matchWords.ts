import { distance } from 'fastest-levenshtein';

/** Past this many changed words a list has been replaced, and comparing each pair would be slow. */
const MOST_MENDED = 100;

/** For each of the `old` words, its place among the `mended` ones, as it was or with a typo put right. */
export function matchWords(old: string[], mended: string[]): (number | undefined)[] {
  const free = new Map(mended.map((word, place) => [word, place]));
  function take(word: string | undefined): number | undefined {
    const place = free.get(word!);
    free.delete(word!);
    return place;
  }

  const places = old.map(take);
  if (free.size > MOST_MENDED) return places;
  return places.map(
    (place, from) => place ?? take([...free.keys()].find((word) => isTypo(old[from]!, word))),
  );
}

export type Respelling = Record<'from' | 'to', string>;

/** The words that `matchWords` takes to have had a typo. */
export function respellings(old: string[], mended: string[]): Respelling[] {
  return matchWords(old, mended).flatMap((place, at) =>
    place === undefined || mended[place] === old[at] ? [] : { from: old[at]!, to: mended[place]! },
  );
}

/** Whether an edit only mended a list: its typos, and up to one word in five added, dropped or changed. */
export function isMended(old: string[], mended: string[]): boolean {
  const most = Math.max(old.length, mended.length);
  const unchanged = new Set(mended);
  const same = old.filter((word) => unchanged.has(word)).length;
  const matched = matchWords(old, mended).filter((place) => place !== undefined).length;
  const isOneTypo = matched === most && same === most - 1;
  // Without a majority that is the same, "cat, hat" would be a typo for "cap, hop".
  return isOneTypo || (same > most / 2 && most - matched <= Math.max(1, most / 5));
}

function isTypo(one: string, other: string): boolean {
  const bare = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const sorted = (word: string): string => [...word].sort().join('');
  const [a, b] = [bare(one), bare(other)];
  return sorted(a) === sorted(b) || distance(a, b) <= Math.max(1, b.length / 3);
}
