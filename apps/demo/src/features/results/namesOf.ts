import type { Correction } from '../../data/classes.ts';
import { pupilOf } from '../../data/pupilOf.ts';
import type { Kept } from '../../data/shelf.ts';

export interface Names {
  /** Every pupil's name, by their `pupilOf`. */
  all: Map<string, string>;
  /** Who a name stands for, on one result or on any. */
  whose: (name: string, handIn?: string) => string;
  /** Who a correction has come to be about. */
  about: (correction: Correction) => string;
}

/** Applies a teacher's corrections, in the order made, to the names that results came with. */
export function namesOf(handIns: Kept[], corrections: Correction[]): Names {
  const steps = corrections.map(({ from, to, handIn }) => ({
    from: from && pupilOf(from),
    to: pupilOf(to),
    handIn,
  }));
  const follow = (name: string, start: number, id?: string): string =>
    steps
      .slice(start)
      .reduce(
        (key, { from, to, handIn }) => ((handIn ? handIn === id : from === key) ? to : key),
        pupilOf(name),
      );
  const whose: Names['whose'] = (name, id) => follow(name, 0, id);
  const about: Names['about'] = (each) =>
    follow(each.to, corrections.indexOf(each) + 1, each.handIn);

  // A name is shown as the teacher last wrote it, or else as it was most often typed.
  const counts = new Map<string, number>();
  for (const { name } of handIns) counts.set(name, (counts.get(name) ?? 0) + 1);
  const typed = [...counts].sort(([a, m], [b, n]) => m - n || (a < b ? 1 : -1));
  const written = [...typed.map(([name]) => name), ...corrections.map(({ to }) => to)];
  const shown = new Map(written.map((name) => [pupilOf(name), name.trim()]));

  const keys = [
    ...handIns.map(({ name, id }) => whose(name, id)),
    ...corrections.filter(({ from }) => !from).map(about),
  ];
  return { all: new Map(keys.map((key) => [key, shown.get(key)!])), whose, about };
}
