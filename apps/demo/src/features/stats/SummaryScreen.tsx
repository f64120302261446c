import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { Page } from '../../controls/Page.tsx';
import { results, sittings } from '../../data/results.ts';
import { useSettings } from '../../data/settings.ts';
import { summarise } from '../../data/summarise.ts';
import { useRecord } from '../../data/useRecord.ts';
import { pictures } from '../../game/pictures.ts';
import { usePageText } from '../../language/usePageText.ts';
import { Figures } from './Figures.tsx';

/** Where Quit leads: this sitting's score in the mode that `id` names, and the way back to it. */
export default function SummaryScreen({ id }: { id: string }): ReactElement {
  const text = usePageText();
  const Picture = pictures[useSettings().picture];
  const rounds = useRecord(sittings, 'current')?.rounds ?? [];
  const mode = id === 'evil' ? id : 'play';
  const sitting = rounds.flatMap((each) => results.get(each) ?? []);
  const { played, won } = summarise(sitting.filter((result) => result.mode === mode));
  const lost = played - won;
  const isGood = won > 0 && won >= lost;

  return (
    <Page title={text.thanks} layout="page centred">
      <Picture lives={1} livesLeft={1} status={isGood ? 'won' : undefined} aria-hidden />
      {played > 0 && <h2>{isGood ? text.wellPlayed : text.toughWords}</h2>}
      <Figures
        figures={[
          [text.won, won],
          [text.lost, lost],
        ]}
      />
      <a className="button primary" href={mode === 'evil' ? '#/evil' : '#/'}>
        {text.game.restart}
      </a>
      <a href={`#/stats/${mode}`}>{text.stats}</a>
    </Page>
  );
}
