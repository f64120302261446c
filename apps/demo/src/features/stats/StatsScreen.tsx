import { useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { download } from '../../data/download.ts';
import { FileButton } from '../../controls/FileButton.tsx';
import { Page } from '../../controls/Page.tsx';
import { dailyStreak } from '../../data/days.ts';
import { usePageText } from '../../language/usePageText.ts';
import { exportBackup, importBackup } from '../../data/backup.ts';
import { useRecords } from '../../data/useRecord.ts';
import { BarChart } from '../../controls/BarChart.tsx';
import { Empty } from '../../controls/Empty.tsx';
import { useToday } from '../../data/useToday.ts';
import { Figures } from './Figures.tsx';
import { results } from '../../data/results.ts';
import { summarise } from '../../data/summarise.ts';

export default function StatsScreen(): ReactElement {
  const text = usePageText();
  const { played, won, streak, bestStreak, winsByMisses } = summarise(
    useRecords(results).map(([, result]) => result),
  );
  const today = useToday();
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof importBackup>>>();

  return (
    <Page title={text.stats}>
      {!played ? (
        <Empty icon="chart" message={text.noStats}>
          <a className="button primary" href="#/">
            {text.play}
          </a>
        </Empty>
      ) : (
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
          <p>
            <a href="#/daily">{`${text.daily}: ${text.dayStreak({ count: dailyStreak(today, results.get) })}`}</a>
          </p>
        </>
      )}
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
            onFile={async (file) => setOutcome(await importBackup(file))}
          />
        </div>
        <p role="status">{outcome && text[outcome]}</p>
      </section>
    </Page>
  );
}
