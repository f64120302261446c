import { createEmptyCard, fsrs, Rating, State, type Card } from 'ts-fsrs';
import { dateOf, daysAfter } from '../../data/days.ts';
import type { KeptWord } from '../../data/learners.ts';

const scheduler = fsrs({ enable_short_term: false });

/** FSRS counts days in UTC, so it is given the learner's own date as one. */
function dayAt(moment: number): Date {
  return new Date(dateOf(new Date(moment)));
}

/** A word once it has been practised: due later if it was right, and tomorrow if not. */
export function afterPractice(word: KeptWord, isRight: boolean, now: number): KeptWord {
  // A clock that has been set back must not make the last practice one in the future.
  const card = cardOf(word, dayAt(Math.min(word.seenAt, now)));
  const next = scheduler.next(card, dayAt(now), isRight ? Rating.Good : Rating.Again).card;
  const interval = isRight ? next.scheduled_days : 1;
  return {
    ...word,
    seenAt: now,
    due: daysAfter(dateOf(new Date(now)), interval),
    memory: { stability: next.stability, difficulty: next.difficulty, interval },
  };
}

/** A new word's only history is the miss that brought it here. */
function cardOf({ memory }: KeptWord, seen: Date): Card {
  const empty = createEmptyCard(seen);
  if (!memory) return scheduler.next(empty, seen, Rating.Again).card;
  const { stability, difficulty } = memory;
  return { ...empty, stability, difficulty, state: State.Review, last_review: seen };
}
