import type { QuizResult } from '@hangman-kit/core/engine';

/** How one word went. */
export type Mark = Omit<QuizResult, 'entry'>;

const OUTCOMES = { w: 'won', l: 'lost', g: 'gave-up', t: 'timed-out' } as const;
export const MARKS = /^([wlgt][\da-z]{2})+$/;

/** Three characters: the outcome's initial, then the misses and the free letters in base 36. */
export function packMark({ outcome, misses, freeLetters }: Mark): string {
  return outcome[0]! + misses.toString(36) + freeLetters.toString(36);
}

export function unpackMarks(text: string): Mark[] {
  return (text.match(/.../g) ?? []).map(([initial, misses, freeLetters]) => ({
    outcome: OUTCOMES[initial as keyof typeof OUTCOMES],
    misses: parseInt(misses!, 36),
    freeLetters: parseInt(freeLetters!, 36),
  }));
}

/** A word that was misspelt counts as missed. */
export function isRight({ outcome, spelling }: Pick<Mark, 'outcome' | 'spelling'>): boolean {
  return outcome === 'won' && spelling?.isRight !== false;
}

export function countRight(marks: Pick<Mark, 'outcome' | 'spelling'>[]): number {
  return marks.filter(isRight).length;
}
