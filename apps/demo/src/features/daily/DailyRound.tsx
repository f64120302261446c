import { createGame } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { HangmanBoard } from '@hangman-kit/ui';
import { use, useMemo, type ReactElement, type ReactNode } from 'react';
import { dailyId } from '../../data/days.ts';
import { LATE, rounds } from '../../data/rounds.ts';
import { useSettings } from '../../data/settings.ts';
import { useRecord } from '../../data/useRecord.ts';
import { loadPictureWords } from '../../data/loadPictureWords.ts';
import { CategoryBadge } from '../../game/CategoryBadge.tsx';
import { CoachButton } from '../../game/CoachButton.tsx';
import { LearnWord } from '../../game/LearnWord.tsx';
import { Remark } from '../../game/Remark.tsx';
import { useBoardSettings } from '../../game/useBoardSettings.tsx';
import { useRound } from '../../game/useRound.ts';
import type { Language } from '../../language/languages.ts';
import { usePageText } from '../../language/usePageText.ts';
import { once } from '../../once.ts';
import { wordFor } from './dates.ts';
import { loadSchedule } from './loadSchedule.ts';
import { LIVES } from './shareText.ts';

// A round can be played without its category.
const loadEntries = once((language: Language) => loadPictureWords(language).catch(() => []));

interface DailyRoundProps {
  date: string;
  note: ReactElement | undefined;
  /** Present on any day but today. */
  goToToday: (() => void) | undefined;
  children: ReactNode;
}

export function DailyRound({ date, note, goToToday, children }: DailyRoundProps): ReactElement {
  const text = usePageText();
  const { wordLanguage } = useSettings();
  const id = dailyId(date);
  const stored = useRecord(rounds, id);
  // An attempt begun in another language stays the day's attempt, and needs no schedule.
  const schedule = stored ? undefined : use(loadSchedule(wordLanguage));
  const entries = use(
    loadEntries((stored?.state.rules.alphabet.locale ?? wordLanguage) as Language),
  );
  const setup = goToToday ? LATE : '';
  const opening = useMemo(() => {
    if (!schedule) return;
    const [word, hint] = wordFor(date, schedule);
    const rules = { alphabet: alphabets[wordLanguage], lives: LIVES };
    return { id, setup, state: createGame({ word, hint }, rules) };
  }, [id, date, setup, schedule, wordLanguage]);
  const game = useRound(id, { opening });

  return (
    <HangmanBoard
      {...useBoardSettings(game.locale)}
      {...game.hintProps}
      game={{ ...game, reset: undefined, next: game.answer ? goToToday : undefined }}
      messages={{
        ...text.game,
        next: text.today,
        ...(game.round?.setup === LATE && { start: text.pastDay }),
      }}
      badge={<CategoryBadge round={game.state} words={entries} />}
      renderEnd={() => (
        <>
          <LearnWord view={game} />
          <Remark view={game} />
          {note}
          <CoachButton state={game.state} />
        </>
      )}
    >
      {children}
    </HangmanBoard>
  );
}
