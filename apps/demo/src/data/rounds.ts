import { getView, hangmanReducer, parseGame, type HangmanState } from '@hangman-kit/core/engine';
import * as v from 'valibot';
import { createStore } from './createStore.ts';
import { dailyId, dateOf, dayBefore } from './days.ts';
import { batch } from './disk.ts';
import { recordResult, results, type Mode } from './results.ts';

/** The setup of a daily word that was begun after its day. */
export const LATE = 'late';

export const RoundState = v.pipe(
  v.unknown(),
  v.transform(parseGame),
  v.custom<HangmanState>(Boolean),
);

const Round = v.object({
  /** The id of its result. It survives a reset, so that the round is counted once. */
  id: v.string(),
  /** The settings that it was dealt under. */
  setup: v.string(),
  state: RoundState,
  /** Whether an earlier attempt has been counted. */
  isReplay: v.optional(v.boolean()),
  /** Set once the player has taken the hint. */
  hint: v.optional(v.picklist(['open', 'shut'])),
});
export type Round = v.InferOutput<typeof Round>;

/** By slot: one for each mode, each day and each challenge. This is a round's only copy. */
export const rounds = createStore('round', Round, [(old) => old]);

export function isOver({ state }: Round): boolean {
  return getView(state).status !== 'playing';
}

export function isInProgress(round: Round | undefined): boolean {
  return !!round?.state.moves.length && !isOver(round);
}

/** Stores a round's next state, together with its result if that state ends it. */
export function playOn(slot: string, round: Omit<Round, 'state'>, state: HangmanState): void {
  const isReplay = !!results.get(round.id) || undefined;
  batch(() => {
    rounds.set(slot, { ...round, state, isReplay });
    if (isOver({ ...round, state })) count(slot, { ...round, state });
  });
}

export function replay(slot: string, round: Round): void {
  concede(slot, round);
  playOn(slot, { ...round, hint: undefined }, hangmanReducer(round.state, { type: 'reset' }));
}

export function leave(slot: string, round: Round): void {
  concede(slot, round);
  rounds.set(slot, undefined);
}

/** A round that was started and is then left is lost. */
function concede(slot: string, round: Round): void {
  if (isInProgress(round)) count(slot, round);
}

function count(slot: string, { id, setup, state }: Round): void {
  const { status, misses } = getView(state);
  const mode = modeOf(slot);
  // A round that midnight interrupted has until the next midnight.
  const isLate =
    mode === 'daily' && (setup === LATE || id < dailyId(dayBefore(dateOf(new Date()))));
  recordResult(id, {
    mode,
    won: status === 'won',
    misses: misses.length,
    isLate: isLate || undefined,
  });
}

export function modeOf(slot: string): Mode {
  if (slot.startsWith('daily-')) return 'daily';
  if (slot === 'classic') return 'play';
  return slot === 'evil' ? 'evil' : 'friends';
}

/** Today, unless midnight has interrupted yesterday's round. */
export function dayToOpen(): string {
  const today = dateOf(new Date());
  const yesterday = dayBefore(today);
  const isTodayBegun = rounds.get(dailyId(today)) ?? results.get(dailyId(today));
  const last = rounds.get(dailyId(yesterday));
  return !isTodayBegun && isInProgress(last) && last!.setup !== LATE ? yesterday : today;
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
