import { checkWord, compareSpelling, type LetterMark, type Word } from '@hangman-kit/core';
import type { HangmanQuizProps } from '../quiz/types.ts';
import { wordOf } from '../text/wordOf.ts';

type Rules = Pick<HangmanQuizProps, 'alphabet' | 'accents' | 'details'>;

export interface Marking {
  marks: LetterMark[];
  /** The right spelling that they are against, if it is not the word itself. */
  other: string | undefined;
}

function rightSpellings(entry: Word, { details }: Rules): string[] {
  return [wordOf(entry)]
    .concat(details?.(entry)?.accept ?? [])
    .filter((each) => typeof each === 'string');
}

/** Against whichever right spelling it comes closest to. */
export function markAttempt(typed: string, entry: Word, rules: Rules): Marking {
  const faultsIn = ({ marks }: Marking): number => marks.filter(({ isRight }) => !isRight).length;
  return rightSpellings(entry, rules)
    .map((word, place) => ({
      marks: compareSpelling(typed, word, rules),
      other: place ? word : undefined,
    }))
    .sort((a, b) => faultsIn(a) - faultsIn(b))[0]!;
}

/** A letter that comes of the wrong keyboard or an input method's kanji, and should cost no attempt. */
export function strayLetter(typed: string, entry: Word, rules: Rules): string | undefined {
  const wanted = rightSpellings(entry, rules).join('').toLocaleLowerCase(rules.alphabet?.locale);
  return checkWord(typed, rules.alphabet).lettersWithoutKey.find(
    (letter) => !wanted.includes(letter),
  );
}
