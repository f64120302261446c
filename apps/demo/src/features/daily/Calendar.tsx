import { useState, type ReactElement } from 'react';
import { Dialog } from '../../controls/Dialog.tsx';
import { IconButton } from '../../controls/Icon.tsx';
import { dailyStreak } from '../../data/dailyStreak.ts';
import { dailyId } from '../../data/days.ts';
import { results } from '../../data/results.ts';
import { isInProgress, rounds } from '../../data/rounds.ts';
import { useRecord } from '../../data/useRecord.ts';
import { usePageText } from '../../language/usePageText.ts';
import './calendar.css';
import { Countdown } from './Countdown.tsx';
import { formatDate } from '../../language/formatDate.ts';
import { firstWeekday, monthAfter, weeksOf } from './months.ts';

interface CalendarProps {
  /** The day on the board. */
  date: string;
  today: string;
  onChoose: (date: string) => void;
  onClose: () => void;
}

/** How each day went. Any day so far can be opened. */
export function Calendar({ date, today, onChoose, onClose }: CalendarProps): ReactElement {
  const text = usePageText();
  const { locale } = text.game;
  const [month, setMonth] = useState(date.slice(0, 7));
  const weeks = weeksOf(month, firstWeekday(navigator.language));
  const isLatest = today.startsWith(month);

  return (
    <Dialog title={text.daily} className="calendar" onClose={onClose}>
      <IconButton className="corner" icon="close" label={text.close} onClick={onClose} />
      <div className="months">
        <IconButton
          icon="back"
          label={text.previousMonth}
          data-repeats
          onClick={() => setMonth(monthAfter(month, -1))}
        />
        <b aria-live="polite">{formatDate(month, locale, { month: 'long', year: 'numeric' })}</b>
        <IconButton
          icon="forward"
          label={text.nextMonth}
          data-repeats
          isOff={isLatest}
          onClick={() => setMonth(monthAfter(month, 1))}
        />
      </div>
      <table>
        <thead>
          <tr>
            {weeks[0]!.map((date) => (
              <th key={date} abbr={formatDate(date, locale, { weekday: 'long' })}>
                {formatDate(date, locale, { weekday: 'narrow' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => (
                <td key={date}>
                  {date.startsWith(month) && <Day {...{ date, today, onChoose }} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="remark">
        <b>{text.dayStreak({ count: dailyStreak(today, results.get) })}</b> <Countdown />
      </p>
    </Dialog>
  );
}

const MARKS = { won: '✓', lost: '✗', unfinished: '…' };

function Day({ date, today, onChoose }: Omit<CalendarProps, 'onClose'>): ReactElement {
  const text = usePageText();
  const result = useRecord(results, dailyId(date));
  const round = useRecord(rounds, dailyId(date));
  const outcome = result ? (result.won ? 'won' : 'lost') : isInProgress(round) && 'unfinished';
  const name = formatDate(date, text.game.locale, { day: 'numeric', month: 'long' });

  return (
    <button
      data-outcome={outcome || undefined}
      aria-label={outcome ? `${name}: ${text[outcome]}` : name}
      aria-current={date === today ? 'date' : undefined}
      data-late={result?.isLate}
      disabled={date > today}
      onClick={() => onChoose(date)}
    >
      {Number(date.slice(8))}
      {outcome && <small>{MARKS[outcome]}</small>}
    </button>
  );
}
