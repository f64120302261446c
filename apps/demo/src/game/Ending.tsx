import type { ReactElement, ReactNode } from 'react';
import { results, type Mode } from '../data/results.ts';
import { summarise } from '../data/summarise.ts';
import { useRecords } from '../data/useRecord.ts';
import type { Language } from '../language/languages.ts';
import { loadPageText, usePageText } from '../language/usePageText.ts';
import { CoachButton } from './CoachButton.tsx';
import { LearnWord } from './LearnWord.tsx';
import { Remark } from './Remark.tsx';
import { Streak } from './Streak.tsx';
import type { StoredGame } from './useRound.ts';

export interface EndingProps {
  game: StoredGame;
  /** Takes the place of the streak. */
  reward?: ReactNode;
  /** Takes the coach's place. */
  review?: ReactElement;
}

/** Gives the component once its texts have come, so that it never holds an ending up. */
export async function readyEnding(language: Language): Promise<typeof Ending> {
  await loadPageText(language);
  return Ending;
}

/** What an open round's ending card says besides the answer. */
function Ending({
  game,
  reward = <WinStreak mode={game.mode} />,
  review,
}: EndingProps): ReactElement {
  return (
    <>
      <LearnWord view={game} />
      <Remark view={game} />
      {!game.isReplay && reward}
      {review ?? (!game.isReplay && <CoachButton state={game.state} />)}
    </>
  );
}

function WinStreak({ mode }: { mode: Mode }): ReactElement | false {
  const text = usePageText();
  const own = useRecords(results).flatMap(([, result]) => (result.mode === mode ? result : []));
  const { streak } = summarise(own);
  return streak > 0 && <Streak>{text.winStreak({ count: streak })}</Streak>;
}
