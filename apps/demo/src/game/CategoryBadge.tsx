import type { HangmanState } from '@hangman-kit/core';
import type { ReactElement } from 'react';
import type { WordList } from '../data/wordLists.ts';
import { useText } from '../language/useText.ts';

interface CategoryBadgeProps {
  round: HangmanState | null;
  /** The entries among which its word is looked up. */
  words: WordList['words'];
}

/** What kind of word it is, where the list's name does not say. */
export function CategoryBadge({ round, words }: CategoryBadgeProps): ReactElement | undefined {
  const text = useText();
  const entry = words.find(
    (each) => typeof each !== 'string' && each.word === round?.word && each.hint === round.hint,
  );
  const category = typeof entry === 'object' ? entry.category : undefined;
  return category && <b className="category">{text[category]}</b>;
}
