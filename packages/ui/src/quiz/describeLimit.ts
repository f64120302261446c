import type { QuizTexts } from '../messages/quizDefaults.ts';

/** The time for a word, such as "30 seconds". The digits are those of every other count. */
export function describeLimit(seconds: number, text: QuizTexts): string {
  const format = {
    style: 'unit',
    unit: 'second',
    unitDisplay: 'long',
    numberingSystem: 'latn',
  } as const;
  return seconds ? seconds.toLocaleString(text.locale, format) : text.noLimit;
}
