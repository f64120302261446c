import { useState, type ReactElement } from 'react';
import { download } from '../app/download.ts';
import { FileButton } from '../app/FileButton.tsx';
import { Page } from '../app/Page.tsx';
import { dailyStreak, dateOf } from '../daily/calendar.ts';
import { useText } from '../language/useText.ts';
import { exportBackup, importBackup } from '../storage/backup.ts';
import { useRecords } from '../storage/createStore.ts';
import { BarChart } from './BarChart.tsx';
import { Figures } from './Figures.tsx';
import { results } from './results.ts';
import { summarise } from './summarise.ts';

export default function StatsScreen(): ReactElement {
  const text = useText();
  const { played, won, streak, bestStreak, winsByMisses } = summarise(
    useRecords(results).map(([, result]) => result),
  );
  const [today] = useState(() => dateOf(new Date()));
  const [outcome, setOutcome] = useState<'imported' | 'importFailed'>();

  return (
    <Page title={text.stats}>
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
      <p>
        <a href="#/daily">{`${text.daily}: ${text.dayStreak(dailyStreak(today, results.get))}`}</a>
      </p>
      <section>
        <h2>{text.yourData}</h2>
        <p>{text.dataNote}</p>
        <div className="row">
          <button
            className="button"
            onClick={() => download(`hangman-${today}.json`, exportBackup(), 'application/json')}
          >
            {text.exportData}
          </button>
          <FileButton
            label={text.importData}
            accept=".json"
            onFile={async (file) =>
              setOutcome((await importBackup(file)) ? 'imported' : 'importFailed')
            }
          />
        </div>
        <p role="status">{outcome && text[outcome]}</p>
      </section>
    </Page>
  );
}
