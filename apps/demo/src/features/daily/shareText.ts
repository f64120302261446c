import { dailyStreak } from '../../data/dailyStreak.ts';
import { results, type Result } from '../../data/results.ts';
import type { Round } from '../../data/rounds.ts';
import type { PageText } from '../../language/usePageText.ts';

export const LIVES = 7;

interface Day {
  date: string;
  result: Result;
  round: Round | undefined;
  hasBeatenComputer: boolean;
}

/** Lives alone: a row of hits and misses would tell how many different letters the word has. */
export function shareText({ date, result, round, hasBeatenComputer }: Day, text: PageText): string {
  const kept = result.won ? Math.max(LIVES - result.misses, 0) : 0;
  const hadFreeLetter = round?.state.moves.some(({ type }) => type === 'reveal');
  return [
    `${text.appName} ${date}`,
    `${'💙'.repeat(kept)}${'🖤'.repeat(LIVES - kept)} ${kept}/${LIVES}`,
    round?.hint && `💡 ${text.game.hint}`,
    hadFreeLetter && `🎁 ${text.game.freeLetter}`,
    hasBeatenComputer && `🤖 ${text.beatComputer}`,
    result.won && !result.isLate && text.dayStreak({ count: dailyStreak(date, results.get) }),
    location.href,
  ]
    .filter(Boolean)
    .join('\n');
}
