import * as v from 'valibot';
import { createStore } from './createStore.ts';
import { newId } from './newId.ts';
import { pupilOf } from './pupilOf.ts';

/** Every teacher has it, with no record and no name until they need one. */
export const FIRST_CLASS = 'first';
export const MAX_CLASS_NAME_LENGTH = 40;

/** The teacher's word on a name. With no `from`, it adds a pupil who has handed nothing in. */
const Correction = v.object({
  from: v.optional(v.string()),
  to: v.string(),
  /** The one result that it is about. With none, it is about all under that name, and any to come. */
  handIn: v.optional(v.string()),
});
export type Correction = v.InferOutput<typeof Correction>;

const Class = v.object({
  name: v.string(),
  /** In the order made. Results keep the names that they came with, so each can be undone. */
  corrections: v.array(Correction),
});
export type Class = v.InferOutput<typeof Class>;

export const classes = createStore('class', Class);

export const NEW_CLASS: Class = { name: '', corrections: [] };

/** Changes a class as it is stored now, since another tab may have been at work. */
export function changeClass(id: string, change: (now: Class) => Partial<Class>): void {
  const now = classes.get(id) ?? NEW_CLASS;
  classes.set(id, { ...now, ...change(now) });
}

/** The id of the class with this name, which is made if there is none. */
export function namedClass(name: string): string {
  const [id = newId()] =
    classes.all().find(([, each]) => pupilOf(each.name) === pupilOf(name)) ?? [];
  changeClass(id, (now) => ({ name: now.name || name }));
  return id;
}

export function correct(id: string, ...made: Correction[]): void {
  changeClass(id, ({ corrections }) => ({ corrections: [...corrections, ...made] }));
}

export function undoCorrection(id: string, undone: Correction): void {
  changeClass(id, ({ corrections }) => {
    const last = corrections.findLastIndex((each) => isSame(each, undone));
    return { corrections: corrections.filter((_, place) => place !== last) };
  });
}

/** Takes in a class from a backup. */
export function mergeClass(id: string, other: Class): void {
  changeClass(id, ({ name, corrections }) => ({
    name: name || other.name,
    corrections: mergeCorrections(corrections, other.corrections),
  }));
}

/** Theirs keep their order. "Benn is Ben" must also come before "Ben is Benjamin", or Benn is left behind. */
export function mergeCorrections(own: Correction[], theirs: Correction[]): Correction[] {
  const merged = [...own];
  let last = -1;
  for (const next of theirs) {
    const isLater = (each: Correction): boolean =>
      theirs.some((other) => isSame(each, other)) || pupilOf(each.from ?? '') === pupilOf(next.to);
    if (own.some((each) => isSame(each, next))) {
      last = Math.max(
        last,
        merged.findIndex((each, place) => place > last && isSame(each, next)),
      );
    } else {
      const before = merged.findIndex((each, place) => place > last && isLater(each));
      last = before < 0 ? merged.length : before;
      merged.splice(last, 0, next);
    }
  }
  return merged;
}

function isSame(a: Correction, b: Correction): boolean {
  return a.from === b.from && a.to === b.to && a.handIn === b.handIn;
}
