import type { ReactElement } from 'react';
import type { Category } from '../data/wordLists.ts';
import { useText } from '../language/useText.ts';

/** What kind of word it is, where the list's name does not say. */
export function CategoryBadge({ of }: { of: Category | undefined }): ReactElement | undefined {
  const text = useText();
  return of && <b className="category">{text[of]}</b>;
}
