import { getView, hangmanReducer, parseGame, type HangmanState } from '@hangman-kit/core/engine';
import * as v from 'valibot';
import { createStore } from './createStore.ts';
import { batch } from './disk.ts';
import { recordResult, results } from './results.ts';

const Round = v.object({
  /** The id of its result. It survives a reset, so that the round is counted once. */
  id: v.string(),
  /** The settings that it was dealt under. */
  setup: v.string(),
  state: v.pipe(v.unknown(), v.transform(parseGame), v.custom<HangmanState>(Boolean)),
  /** Whether an earlier attempt has been counted. */
  isReplay: v.optional(v.boolean()),
});
export type Round = v.InferOutput<typeof Round>;

/** By slot: one for each mode, each day and each challenge. This is a round's only copy. */
export const rounds = createStore('round', Round);

export function isOver({ state }: Round): boolean {
  return getView(state).status !== 'playing';
}

export function isInProgress(round: Round | undefined): boolean {
  return !!round?.state.moves.length && !isOver(round);
}

/** Stores a round's next state, together with its result if that state ends it. */
export function playOn(slot: string, round: Omit<Round, 'state'>, state: HangmanState): void {
  const { status, misses } = getView(state);
  const isReplay = !!results.get(round.id) || undefined;
  batch(() => {
    rounds.set(slot, { ...round, state, isReplay });
    if (status !== 'playing') recordResult(round.id, status === 'won', misses.length);
  });
}

export function replay(slot: string, round: Round): void {
  concede(round);
  playOn(slot, round, hangmanReducer(round.state, { type: 'reset' }));
}

export function leave(slot: string, round: Round): void {
  concede(round);
  rounds.set(slot, undefined);
}

/** A round that was started and is then left is lost. */
function concede(round: Round): void {
  if (isInProgress(round)) recordResult(round.id, false, getView(round.state).misses.length);
}

/** Takes in a round from elsewhere, unless that would throw away more play than it brings. */
export function mergeRound(from: string, other: Round): void {
  // The first release kept every day's round in one slot.
  const slot = from === 'daily' ? other.id : from;
  const own = rounds.get(slot);
  const progress = (round: Round): number => (isOver(round) ? Infinity : round.state.moves.length);
  const isBetter =
    own?.id === other.id
      ? progress(other) > progress(own)
      : !own || (!isInProgress(own) && isInProgress(other) && !results.get(other.id));
  if (isBetter) rounds.set(slot, other);
}

export function giveEachDayItsSlot(): void {
  const shared = rounds.get('daily');
  if (!shared) return;
  batch(() => {
    mergeRound('daily', shared);
    rounds.set('daily', undefined);
  });
}
