import * as v from 'valibot';
import { createStore } from './createStore.ts';
import { batch } from './disk.ts';

/** After a break this long, the next round begins a new sitting. */
const BREAK_MS = 4 * 60 * 60 * 1000;

/** Each has statistics of its own. They are named for their texts. */
export const modes = ['play', 'daily', 'evil', 'friends', 'lists'] as const;
export type Mode = (typeof modes)[number];

const Result = v.object({
  mode: v.picklist(modes),
  /** When the round ended, in milliseconds since 1970. */
  at: v.number(),
  won: v.boolean(),
  misses: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99)),
  /** A daily word that was played after its day, and so is part of no streak. */
  isLate: v.optional(v.boolean()),
});
export type Result = v.InferOutput<typeof Result>;

/** By the id of the round. */
export const results = createStore('result', Result, [(old, id) => ({ ...old, mode: modeIn(id) })]);

/** Version 1 kept no mode. An id shows some, but not Evil or a word passed to a friend. */
function modeIn(id: string): Mode {
  if (id.startsWith('daily-')) return 'daily';
  if (id.startsWith('challenge-')) return 'friends';
  return id.includes('-') ? 'lists' : 'play';
}

/** The rounds played on this device since the player last quit or took a break. */
export const sittings = createStore(
  'sitting',
  v.object({ rounds: v.array(v.string()), isOver: v.boolean() }),
  [
    ({ since }) => ({
      rounds: results.all().flatMap(([id, { at }]) => (at > Number(since) ? id : [])),
      isOver: false,
    }),
  ],
);

/** The first ending of a round is the one that counts. */
export function recordResult(id: string, result: Omit<Result, 'at'>): void {
  if (results.get(id)) return;
  batch(() => {
    sittings.set('current', { rounds: [...roundsOfOpenSitting(), id], isOver: false });
    results.set(id, { ...result, at: Date.now() });
  });
}

export function endSitting(): void {
  sittings.set('current', { rounds: roundsOfOpenSitting(), isOver: true });
}

function roundsOfOpenSitting(): string[] {
  const { rounds = [], isOver = true } = sittings.get('current') ?? {};
  const lastPlayed = results.get(rounds.at(-1) ?? '')?.at ?? 0;
  return isOver || Date.now() - lastPlayed > BREAK_MS ? [] : rounds;
}
