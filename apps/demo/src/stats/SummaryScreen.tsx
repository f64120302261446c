import { useEffect, useState, type ReactElement } from 'react';
import { Page } from '../app/Page.tsx';
import { useText } from '../language/useText.ts';
import { pictures } from '../play/pictures.ts';
import { useSettings } from '../settings/settings.ts';
import { Figures } from './Figures.tsx';
import { results, sittings } from './results.ts';
import { summarise } from './summarise.ts';

/** Where Quit leads: the score since the last new start. */
export default function SummaryScreen(): ReactElement {
  const text = useText();
  const Picture = pictures[useSettings().picture];
  const [{ played, won }] = useState(() => {
    const since = sittings.get('current')?.since ?? 0;
    return summarise(results.all().flatMap(([, result]) => (result.at > since ? result : [])));
  });
  // Leaving by any road is a new start, but a reload is not.
  useEffect(() => {
    const startAgain = (): void => sittings.set('current', { since: Date.now() });
    addEventListener('hashchange', startAgain);
    return () => removeEventListener('hashchange', startAgain);
  }, []);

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
        {text.newStart}
      </a>
      <a href="#/stats">{text.stats}</a>
    </Page>
  );
}
