import { startTransition, use, useState, type ReactElement } from 'react';
import { focusHeading } from '../app/focusHeading.ts';
import { Page } from '../app/Page.tsx';
import { alphabets } from '../language/languages.ts';
import { useText } from '../language/useText.ts';
import { Board } from '../play/Board.tsx';
import { isInProgress, rounds } from '../play/rounds.ts';
import { useRound } from '../play/useRound.ts';
import { getSettings } from '../settings/settings.ts';
import { CopyButton } from '../share/CopyButton.tsx';
import { results, type Result } from '../stats/results.ts';
import { useRecord } from '../storage/createStore.ts';
import { dailyId, dailyStreak, dayBefore, wordFor } from './calendar.ts';
import { loadSchedule } from './loadSchedule.ts';
import { useMovesElsewhere } from './useMovesElsewhere.ts';
import { useToday } from './useToday.ts';

const LIVES = 7;

export default function DailyScreen(): ReactElement {
  const text = useText();
  const today = useToday();
  // A round that midnight interrupted can still be finished.
  const [date, setDate] = useState(() => {
    const saved = rounds.get('daily');
    return isInProgress(saved) && saved?.id === dailyId(dayBefore(today))
      ? dayBefore(today)
      : today;
  });
  const movesElsewhere = useMovesElsewhere(dailyId(date));
  function next(): void {
    focusHeading();
    startTransition(() => setDate(today));
  }
  const result = useRecord(results, dailyId(date));
  const day = new Date(date).toLocaleDateString(text.game.locale, {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
  // A result can arrive without its round, in an imported file. It is still the day's one attempt.
  const hasRound = !result || rounds.get('daily')?.id === dailyId(date);

  return (
    <Page layout="game" title={`${text.daily} · ${day}`}>
      {hasRound && (
        <DailyRound
          key={[date, movesElsewhere].join()}
          date={date}
          next={date === today ? undefined : next}
        />
      )}
      {result && <DailyResult date={date} result={result} isToday={date === today} />}
    </Page>
  );
}

function DailyRound({
  date,
  next,
}: {
  date: string;
  next: (() => void) | undefined;
}): ReactElement {
  const [{ language, begun }] = useState(() => {
    const saved = rounds.get('daily');
    return {
      language: getSettings().wordLanguage,
      begun: saved?.id === dailyId(date) ? saved.state : undefined,
    };
  });
  const [word, hint] = wordFor(date, use(loadSchedule(language)));
  // An attempt begun in another language stays the day's attempt.
  const game = useRound({
    slot: 'daily',
    id: dailyId(date),
    word: begun?.word ?? { word, hint },
    alphabet: begun?.rules.alphabet ?? alphabets[language],
    lives: LIVES,
  });
  return <Board game={{ ...game, reset: undefined, next }} />;
}

function DailyResult({
  date,
  result,
  isToday,
}: {
  date: string;
  result: Result;
  isToday: boolean;
}): ReactElement {
  const text = useText();
  const streak = text.dayStreak(dailyStreak(date, results.get));
  const kept = result.won ? Math.max(LIVES - result.misses, 0) : 0;
  // Lives alone: a row of hits and misses would tell how many different letters the word has.
  const hearts = '💙'.repeat(kept) + '🖤'.repeat(LIVES - kept);
  const summary = [
    `${text.appName} ${date}`,
    `${hearts} ${kept}/${LIVES}`,
    streak,
    location.href,
  ].join('\n');

  return (
    <section className="ending">
      <p>
        <b>{result.won && `${streak}. `}</b>
        <span>{isToday && text.tomorrow}</span>
      </p>
      <CopyButton label={text.shareResult} content={summary} isPrimary prefersShareSheet />
    </section>
  );
}
