import { useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Page } from '../../controls/Page.tsx';
import { dailyStreak } from '../../data/dailyStreak.ts';
import { dailyId } from '../../data/days.ts';
import { results } from '../../data/results.ts';
import { isOver, rounds } from '../../data/rounds.ts';
import { useRecord } from '../../data/useRecord.ts';
import { useToday } from '../../data/useToday.ts';
import { Streak } from '../../game/Streak.tsx';
import { usePageText } from '../../language/usePageText.ts';
import { Calendar } from './Calendar.tsx';
import { Countdown } from './Countdown.tsx';
import { DailyRound } from './DailyRound.tsx';
import { isDate } from './dates.ts';
import { formatDate } from '../../language/formatDate.ts';
import { shareText } from './shareText.ts';
import { useBeatsComputer } from './useBeatsComputer.ts';

/** The word of the day in the address. */
export default function DailyScreen({ id }: { id: string }): ReactElement {
  const text = usePageText();
  const today = useToday();
  // Chat apps take a sentence's last marks for part of a link.
  const date = id.slice(0, 10);
  if (!isDate(date)) return <DeadEnd />;
  // A friend in another time zone may be a day ahead.
  if (date > today) return <DeadEnd message={text.futureDay} to="#/daily" label={text.today} />;
  return <Day date={date} today={today} />;
}

function Day({ date, today }: { date: string; today: string }): ReactElement {
  const text = usePageText();
  const [isCalendarOpen, setCalendarOpen] = useState(false);
  const round = useRecord(rounds, dailyId(date));
  const result = useRecord(results, dailyId(date));
  const hasBeatenComputer = useBeatsComputer(result?.won ? round?.state : undefined);
  const day = formatDate(date, text.game.locale, { day: 'numeric', month: 'short' });

  function show(other: string): void {
    setCalendarOpen(false);
    location.assign(`#/daily/${other}`);
  }

  const goToToday = date === today ? undefined : () => show(today);
  const note = result && (
    <>
      {result.isLate && <span>{text.pastDay}</span>}
      {result.won && !result.isLate && (
        <Streak>{text.dayStreak({ count: dailyStreak(date, results.get) })}</Streak>
      )}
      {date === today && <Countdown />}
    </>
  );
  const share = result && shareText({ date, result, round, hasBeatenComputer }, text);

  return (
    <Page
      layout="game"
      title={`${text.daily} · ${day}`}
      heading={
        <button className="chip" title={text.calendar} onClick={() => setCalendarOpen(true)}>
          <bdi>{text.daily}</bdi>
          <small>{` · ${day} `}</small>
          <span className="roomy">
            <Icon name="calendar" />
          </span>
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
        <DailyRound {...{ date, note, goToToday }}>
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
          {!share && goToToday && (
            <button className="hm-button" onClick={goToToday}>
              {text.today}
            </button>
          )}
          {share && !goToToday && (
            <a className="hm-button" href="#/">
              {text.game.keepPlaying}
            </a>
          )}
        </DailyRound>
      )}
      {isCalendarOpen && (
        <Calendar
          date={date}
          today={today}
          onChoose={show}
          onClose={() => setCalendarOpen(false)}
        />
      )}
    </Page>
  );
}
