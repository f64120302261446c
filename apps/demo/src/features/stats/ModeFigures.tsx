import type { ReactElement } from 'react';
import { BarChart } from '../../controls/BarChart.tsx';
import { bestDailyStreak, dailyStreak } from '../../data/dailyStreak.ts';
import { results, type Mode } from '../../data/results.ts';
import { summarise } from '../../data/summarise.ts';
import { useRecords } from '../../data/useRecord.ts';
import { useToday } from '../../data/useToday.ts';
import { usePageText } from '../../language/usePageText.ts';
import { Figures } from './Figures.tsx';

/** One mode's figures. A streak of daily words is of days, where the others' are of rounds. */
export function ModeFigures({ mode }: { mode: Mode }): ReactElement {
  const text = usePageText();
  const today = useToday();
  const own = useRecords(results).filter(([, result]) => result.mode === mode);
  const { played, won, winsByMisses, ...ofRounds } = summarise(own.map(([, result]) => result));
  const { streak, bestStreak } =
    mode === 'daily'
      ? { streak: dailyStreak(today, results.get), bestStreak: bestDailyStreak(own) }
      : ofRounds;

  return (
    <>
      <Figures
        figures={[
          [text.played, played],
          [text.won, won],
          [text.streak, streak],
          [text.bestStreak, bestStreak],
        ]}
      />
      <BarChart
        caption={text.missesChart}
        bars={winsByMisses.map((wins, misses) => [String(misses), wins])}
      />
    </>
  );
}
