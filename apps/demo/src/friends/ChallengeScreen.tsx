import { useState, type ReactElement } from 'react';
import { focusHeading } from '../app/focusHeading.ts';
import { Page } from '../app/Page.tsx';
import { useText } from '../language/useText.ts';
import type { List } from '../lists/lists.ts';
import { getSettings, levels } from '../settings/settings.ts';
import { ShareLink } from '../share/ShareLink.tsx';
import { SecretEntry } from './SecretEntry.tsx';

export default function ChallengeScreen(): ReactElement {
  const text = useText();
  const [challenge, setChallenge] = useState<List>();

  function show(next: List | undefined): void {
    focusHeading();
    setChallenge(next);
  }

  function submit(word: List['words'][number]): void {
    const { wordLanguage, picture, level } = getSettings();
    show({
      title: '',
      language: wordLanguage,
      picture,
      lives: levels[level].lives,
      shuffle: false,
      words: [word],
    });
  }

  return (
    <Page title={text.challenge} layout="page centred">
      <p>{text.challengeNote}</p>
      {challenge ? (
        <>
          <ShareLink screen="guess" list={challenge} />
          <button className="button" onClick={() => show(undefined)}>
            {text.game.next}
          </button>
        </>
      ) : (
        <SecretEntry messages={{ submitSecret: text.share }} onWordSubmit={submit} />
      )}
    </Page>
  );
}
