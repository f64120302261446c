import { isPlayable } from '../checkWord.ts';
import { hintOf, textOf } from '../entries.ts';
import { withDefaultRules } from '../rules.ts';
import { hash, seededRandom } from '../seededRandom.ts';
import { takeAtRandom } from '../takeAtRandom.ts';
import type { Quiz, QuizState } from './types.ts';

export function isShuffled({ shuffle, seed }: Quiz): boolean {
  return shuffle ?? seed != null;
}

/** Tells one quiz from another. Saved states hold it, so it never changes. */
export function fingerprintOf(quiz: Quiz): string {
  const entries = quiz.words.map((entry) => [textOf(entry), hintOf(entry)]);
  const order = isShuffled(quiz) && String(quiz.seed ?? '');
  const { letters } = withDefaultRules(quiz).alphabet;
  return hash(JSON.stringify([letters, order, entries]) + (quiz.spelling || '')).toString(36);
}

/** The first playable entry, in this run's order, that has no result yet. */
export function firstUnplayed(
  quiz: Quiz,
  { seed, results }: Pick<QuizState, 'seed' | 'results'>,
): number | undefined {
  const played = new Set(results.map(({ entry }) => entry));
  return orderOf(quiz.words.length, seed).find(
    (entry) => !played.has(entry) && isPlayable(quiz.words[entry], quiz),
  );
}

/** The entries that were missed or misspelt, and have not been got right in practice either. */
export function stillMissed({ results, practised }: QuizState): number[] {
  const latest = new Map([...results, ...practised].map((result) => [result.entry, result]));
  return [...latest].flatMap(([entry, { outcome, spelling }]) =>
    outcome === 'won' && spelling?.isRight !== false ? [] : entry,
  );
}

function orderOf(length: number, seed: string | null): number[] {
  const order = Array.from({ length }, (_, entry) => entry);
  if (seed === null) return order;
  const random = seededRandom(seed);
  return Array.from({ length }, () => takeAtRandom(order, random)).reverse();
}
