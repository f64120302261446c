import { useState, type ReactElement } from 'react';
import { Page } from '../app/Page.tsx';
import { useText } from '../language/useText.ts';
import type { List } from '../lists/lists.ts';
import { getSettings, levels } from '../settings/settings.ts';
import { ShareLink } from '../share/ShareLink.tsx';
import { SecretEntry } from './SecretEntry.tsx';

export default function ChallengeScreen(): ReactElement {
  const text = useText();
  const [challenge, setChallenge] = useState<List>();

  function submit(word: List['words'][number]): void {
    const { wordLanguage, picture, level } = getSettings();
    setChallenge({ title: '', language: wordLanguage, picture, lives: levels[level].lives, shuffle: false, words: [word] });
  }

  return (
    <Page title={text.challenge} layout="page centred">
      <p>{text.challengeNote}</p>
      <SecretEntry messages={{ submitSecret: text.share }} onWordSubmit={submit} />
      <div aria-live="polite">{challenge && <ShareLink screen="guess" list={challenge} />}</div>
    </Page>
  );
}
