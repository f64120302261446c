import { createGame } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { HangmanBoard } from '@hangman-kit/ui';
import { startTransition, use, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import '../../controls/pages.css';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { focusHeading } from '../../controls/focusHeading.ts';
import { Icon } from '../../controls/Icon.tsx';
import { Page } from '../../controls/Page.tsx';
import { dailyId, dailyStreak, dayBefore, wordFor } from '../../data/days.ts';
import { results, type Result } from '../../data/results.ts';
import { isInProgress, isOver, rounds } from '../../data/rounds.ts';
import { useSettings } from '../../data/settings.ts';
import { useRecord } from '../../data/useRecord.ts';
import { useToday } from '../../data/useToday.ts';
import { CoachButton } from '../../game/CoachButton.tsx';
import { Remark } from '../../game/Remark.tsx';
import { Streak } from '../../game/Streak.tsx';
import { useBoardSettings } from '../../game/useBoardSettings.tsx';
import { useRound } from '../../game/useRound.ts';
import { usePageText, type PageText } from '../../language/usePageText.ts';
import { Calendar } from './Calendar.tsx';
import { Countdown } from './Countdown.tsx';
import { formatDate } from './formatDate.ts';
import { loadSchedule } from './loadSchedule.ts';
import { useBeatsComputer } from './useBeatsComputer.ts';

const LIVES = 7;

export default function DailyScreen(): ReactElement {
  const text = usePageText();
  const today = useToday();
  const [chosen, setChosen] = useState(() => dayToOpen(today));
  const [isCalendarOpen, setCalendarOpen] = useState(false);
  // Midnight takes away only a day that was never begun.
  const date = useRecord(rounds, dailyId(chosen)) ? chosen : today;
  if (date !== chosen) setChosen(date);
  const round = rounds.get(dailyId(date));
  const result = useRecord(results, dailyId(date));
  const hasBeatenComputer = useBeatsComputer(result?.won ? round?.state : undefined);
  const day = formatDate(date, text.game.locale, { day: 'numeric', month: 'short' });

  function show(other: string): void {
    setCalendarOpen(false);
    focusHeading();
    startTransition(() => setChosen(other));
  }

  const goToToday = date === today ? undefined : () => show(today);
  const note = result && (
    <>
      {result.won && <Streak>{text.dayStreak({ count: dailyStreak(date, results.get) })}</Streak>}
      {date === today && <Countdown />}
    </>
  );
  const share = result && summaryOf(date, result, hasBeatenComputer, text);

  return (
    <Page
      layout="game"
      title={`${text.daily} · ${day}`}
      heading={
        <button className="chip" title={text.calendar} onClick={() => setCalendarOpen(true)}>
          <bdi>{text.daily}</bdi>
          <small>{` · ${day} `}</small>
          <Icon name="calendar" />
        </button>
      }
    >
      {/* A result can arrive without its round, in an imported file. It is still the one attempt. */}
      {result && !(round && isOver(round)) ? (
        <section className="card played">
          <h2>{result.won ? text.game.won : text.game.lost}</h2>
          {note}
          <div className="row">
            <CopyButton label={text.shareResult} content={share!} isPrimary prefersShareSheet />
            <a className="button" href="#/">
              {text.game.keepPlaying}
            </a>
          </div>
        </section>
      ) : (
        <DailyRound key={date} {...{ date, note, goToToday }}>
          {share && (
            <CopyButton
              label={text.shareResult}
              content={share}
              isPrimary={!goToToday}
              isOnBoard
              prefersShareSheet
            />
          )}
          <button className="hm-button" onClick={() => setCalendarOpen(true)}>
            {text.calendar}
          </button>
          {share && !goToToday && (
            <a className="hm-button" href="#/">
              {text.game.keepPlaying}
            </a>
          )}
        </DailyRound>
      )}
      {isCalendarOpen && (
        <Calendar today={today} onChoose={show} onClose={() => setCalendarOpen(false)} />
      )}
    </Page>
  );
}

/** A round that midnight interrupted can still be finished. */
function dayToOpen(today: string): string {
  const yesterday = dayBefore(today);
  const isTodayBegun = rounds.get(dailyId(today)) ?? results.get(dailyId(today));
  return !isTodayBegun && isInProgress(rounds.get(dailyId(yesterday))) ? yesterday : today;
}

interface DailyRoundProps {
  date: string;
  note: ReactElement | undefined;
  /** Present on any day but today. */
  goToToday: (() => void) | undefined;
  children: ReactNode;
}

function DailyRound({ date, note, goToToday, children }: DailyRoundProps): ReactElement {
  const text = usePageText();
  const { wordLanguage } = useSettings();
  const id = dailyId(date);
  // An attempt begun in another language stays the day's attempt, and needs no schedule.
  const schedule = useRecord(rounds, id)?.state.moves.length
    ? undefined
    : use(loadSchedule(wordLanguage));
  const opening = useMemo(() => {
    if (!schedule) return;
    const [word, hint] = wordFor(date, schedule);
    const rules = { alphabet: alphabets[wordLanguage], lives: LIVES };
    return { id, setup: '', state: createGame({ word, hint }, rules) };
  }, [id, date, schedule, wordLanguage]);
  const game = useRound(id, { opening });

  return (
    <HangmanBoard
      {...useBoardSettings(game.locale)}
      game={{ ...game, reset: undefined, next: game.answer ? goToToday : undefined }}
      messages={{ ...text.game, next: text.today }}
      renderEnd={() => (
        <>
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

/** Lives alone: a row of hits and misses would tell how many different letters the word has. */
function summaryOf(
  date: string,
  { won, misses }: Result,
  hasBeatenComputer: boolean,
  text: PageText,
): string {
  const kept = won ? Math.max(LIVES - misses, 0) : 0;
  return [
    `${text.appName} ${date}`,
    `${'💙'.repeat(kept)}${'🖤'.repeat(LIVES - kept)} ${kept}/${LIVES}`,
    ...(hasBeatenComputer ? [`🤖 ${text.beatComputer}`] : []),
    text.dayStreak({ count: dailyStreak(date, results.get) }),
    location.href,
  ].join('\n');
}
