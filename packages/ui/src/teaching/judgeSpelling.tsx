import type { Quiz, QuizResult } from '@hangman-kit/core';
import type { SpellingTexts } from '../messages/teachingDefaults.ts';
import type { Verdict } from '../quiz/QuizResults.tsx';
import { isRight } from './describeSpelling.ts';

/** A word's row in the results: how its round went, if it had one, and then its spelling. */
export function judgeSpelling(
  result: QuizResult,
  mode: Quiz['spelling'],
  locale: string,
  text: SpellingTexts,
): Verdict {
  const { typed, isRight: isSpeltRight = false } = result.spelling ?? {};
  const onRound = mode === 'after' || !typed ? [text.outcome(result.outcome)] : [];
  const onNoAttempt = mode === 'after' ? [text.outcome('gave-up')] : [];
  const onSpelling = typed ? [text.spellingOutcome(isSpeltRight)] : onNoAttempt;
  return {
    isRight: isRight(result),
    summary: [...new Set([...onRound, ...onSpelling])].join(' · '),
    detail: !isSpeltRight && typed && (
      <del lang={locale} dir="auto" translate="no">
        {typed}
      </del>
    ),
  };
}
