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

/** Where Quit leads: the score of this sitting. */
export default function SummaryScreen(): ReactElement {
  const text = usePageText();
  const Picture = pictures[useSettings().picture];
  const rounds = useRecord(sittings, 'current')?.rounds ?? [];
  const { played, won } = summarise(rounds.flatMap((id) => results.get(id) ?? []));

  return (
    <Page title={text.thanks} layout="page centred">
      <Picture lives={1} livesLeft={1} status="won" aria-hidden />
      <Figures
        figures={[
          [text.won, won],
          [text.lost, played - won],
        ]}
      />
      <a className="button primary" href="#/">
        {text.game.restart}
      </a>
      <a href="#/stats">{text.stats}</a>
    </Page>
  );
}
