import { useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { BackupButtons } from '../../controls/BackupButtons.tsx';
import { Page } from '../../controls/Page.tsx';
import { usePageText } from '../../language/usePageText.ts';
import { useRecords } from '../../data/useRecord.ts';
import { Choices } from '../../controls/Choices.tsx';
import { Empty } from '../../controls/Empty.tsx';
import { modes, results } from '../../data/results.ts';
import { ModeFigures } from './ModeFigures.tsx';

export default function StatsScreen({ id }: { id: string }): ReactElement {
  const text = usePageText();
  const all = useRecords(results);
  const played = modes.filter((mode) => all.some(([, result]) => result.mode === mode));
  const [chosen, setChosen] = useState(id);
  const mode = played.find((each) => each === chosen) ?? played[0];

  return (
    <Page title={text.stats}>
      {!mode ? (
        <Empty icon="chart" message={text.noStats}>
          <a className="button primary" href="#/">
            {text.play}
          </a>
        </Empty>
      ) : (
        <>
          <Choices
            label={text.mode}
            options={played.map((value) => ({ value, label: text[value] }))}
            value={mode}
            onChange={setChosen}
          />
          <ModeFigures mode={mode} />
        </>
      )}
      <section>
        <h2>{text.yourData}</h2>
        <p>{text.dataNote}</p>
        <BackupButtons />
      </section>
    </Page>
  );
}
