import type { Gradebook } from '../../data/handIns.ts';
import type { PageText } from '../../language/texts/en/pages.ts';

export function titleOf({ title, words }: Gradebook, text: PageText): string {
  return title || text.yourChallenge(words[0]!);
}
