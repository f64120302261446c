import { newId } from './newId.ts';
import { pupilOf } from './pupilOf.ts';

/** A play of an assignment on this device, which pupils may share. */
export interface Play {
  id: string;
  /** The name that it was last handed in under. */
  name?: string;
  /** The same for each play before it: empty for one that was not handed in. */
  earlier?: string[];
}

/** The play that follows one which was begun. */
export function playAfter({ name = '', earlier = [] }: Play): Play {
  // Those that were not handed in count as the plays of whoever handed in next.
  return { id: newId(), earlier: [...earlier.map((each) => each || name), name] };
}

/** Which of a pupil's plays this is, from 1. It does not depend on the device's clock. */
export function attemptOf({ earlier = [] }: Play, name: string): number {
  return earlier.filter((each) => !each || pupilOf(each) === pupilOf(name)).length + 1;
}
