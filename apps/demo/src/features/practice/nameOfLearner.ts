import type { Learner } from '../../data/learners.ts';
import { isolate } from '../../language/isolate.ts';
import { DIGITS } from '../../language/numbers.ts';
import type { PageText } from '../../language/usePageText.ts';

/** One with no name is known by what they played, and when. */
export function nameOfLearner({ name, title, since, isOwner }: Learner, text: PageText): string {
  if (name || isOwner) return name;
  const format = {
    ...DIGITS,
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: 'numeric',
  } as const;
  return `${text.noName} · ${isolate(title)} · ${new Date(since).toLocaleString(text.game.locale, format)}`;
}
