import { Suspense, useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { focusHeading } from '../../controls/focusHeading.ts';
import { Page } from '../../controls/Page.tsx';
import { riddles, type Riddle } from '../../data/riddles.ts';
import { getSettings } from '../../data/settings.ts';
import { useShownRecord } from '../../data/useRecord.ts';
import { usePageText } from '../../language/usePageText.ts';
import { Asking } from './Asking.tsx';
import './riddle.css';
import { RiddleSetup } from './RiddleSetup.tsx';

const SLOT = 'current';

/** "I'll guess yours": the player thinks of a word, and the computer asks for letters. */
export default function RiddleScreen(): ReactElement {
  const text = usePageText();
  const [riddle, update] = useShownRecord(riddles, SLOT);
  const [language, setLanguage] = useState(getSettings().wordLanguage);

  function change(next: Riddle | undefined): void {
    // The form and the round replace each other, and would take focus with them.
    if (!riddle || !next) focusHeading();
    if (riddle) setLanguage(riddle.language);
    update(() => riddles.set(SLOT, next));
  }

  return (
    <Page title={text.riddle} layout="page centred">
      <Suspense fallback={<p>{text.game.loading}</p>}>
        {riddle ? (
          <Asking riddle={riddle} onChange={change} />
        ) : (
          <RiddleSetup {...{ language, setLanguage }} onStart={change} />
        )}
      </Suspense>
    </Page>
  );
}
