import { useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { focusHeading } from '../../controls/focusHeading.ts';
import { Page } from '../../controls/Page.tsx';
import { usePageText } from '../../language/usePageText.ts';
import type { List } from '../../data/listSchema.ts';
import { getSettings, levels } from '../../data/settings.ts';
import { ShareLink } from '../../controls/ShareLink.tsx';
import { useCode } from '../../controls/useCode.ts';
import { encodeList } from '../../data/link.ts';
import { SecretEntry } from './SecretEntry.tsx';

export default function ChallengeScreen(): ReactElement {
  const text = usePageText();
  const [challenge, setChallenge] = useState<List>();

  function show(next: List | undefined): void {
    focusHeading();
    setChallenge(next);
  }

  function submit(word: List['words'][number], language: List['language']): void {
    const { picture, level } = getSettings();
    show({
      title: '',
      language,
      picture,
      ...levels[level],
      seconds: 0,
      shuffle: false,
      words: [word],
    });
  }

  return (
    <Page title={text.challenge} layout="page centred">
      <p>{text.challengeNote}</p>
      {challenge ? (
        <>
          <ChallengeLink list={challenge} />
          <button className="button" onClick={() => show(undefined)}>
            {text.game.next}
          </button>
        </>
      ) : (
        <SecretEntry messages={{ submitSecret: text.share }} onSecret={submit} />
      )}
    </Page>
  );
}

function ChallengeLink({ list }: { list: List }): ReactElement {
  const text = usePageText();
  return <ShareLink screen="guess" code={useCode(encodeList, list)} note={text.linkNote} />;
}
