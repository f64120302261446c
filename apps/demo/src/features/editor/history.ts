import type { Contents, Draft, Step } from '../../data/drafts.ts';
import { sharedEnds } from './sharedEnds.ts';

const MOST_STEPS = 100;
/** Steps share the browser's small storage with the lists. The latest is kept, whatever its size. */
const MOST_ROWS = 20_000;
const FIELDS = ['title', 'language', 'text', 'sources', 'notation'] as const;

/** A draft with a change that can be undone. One that `continues` the last is undone with it. */
export function withChange(draft: Draft, next: Contents, continues = false): Draft {
  const base = continues ? stepped(draft, 'undo') : draft;
  const back = stepBetween(next, base);
  const isNothing = !back.count && !back.rows.length && !Object.keys(back.fields).length;
  if (isNothing && !continues) return draft;
  const { title, language, rows, text, sources, notation } = next;
  const undo = newest([...base.undo, back]);
  return {
    title,
    language,
    rows,
    text,
    sources,
    notation,
    undo,
    redo: [],
    distance: base.distance + 1,
  };
}

/** A draft one step back or forward, if there is one. */
export function stepped(draft: Draft, way: 'undo' | 'redo'): Draft {
  const step = draft[way].at(-1);
  if (!step) return draft;
  const rows = draft.rows
    .slice(0, step.at)
    .concat(step.rows, draft.rows.slice(step.at + step.count));
  const next = { ...draft, ...step.fields, rows };
  const opposite = way === 'undo' ? 'redo' : 'undo';
  return {
    ...next,
    [way]: draft[way].slice(0, -1),
    [opposite]: [...draft[opposite], stepBetween(next, draft)],
    distance: draft.distance + (way === 'undo' ? -1 : 1),
  };
}

/** Holds only what differs. A row that did not change is the same object in both. */
function stepBetween(from: Contents, to: Contents): Step {
  const { head: at, tail } = sharedEnds(from.rows, to.rows);
  const changed = FIELDS.filter((field) => from[field] !== to[field]);
  return {
    fields: Object.fromEntries(changed.map((field) => [field, to[field]])),
    at,
    count: from.rows.length - tail - at,
    rows: to.rows.slice(at, to.rows.length - tail),
  };
}

function newest(steps: Step[]): Step[] {
  let rows = 0;
  const overflow = steps.findLastIndex((step) => (rows += step.rows.length) > MOST_ROWS);
  return steps.slice(Math.min(overflow + 1, steps.length - 1)).slice(-MOST_STEPS);
}
