import type { ReactElement } from 'react';
import { Page } from '../app/Page.tsx';
import { alphabets } from '../language/languages.ts';
import { useText } from '../language/useText.ts';
import type { List } from '../lists/lists.ts';
import { Board } from '../play/Board.tsx';
import { pictures } from '../play/pictures.ts';
import { useRound } from '../play/useRound.ts';
import { OpenLink } from '../share/OpenLink.tsx';
import { fingerprint } from '../storage/fingerprint.ts';

/** The receiving end of a challenge. */
export default function GuessScreen({ id }: { id: string }): ReactElement {
  return (
    <OpenLink code={id}>
      {(list) => <Challenge id={`challenge-${fingerprint(id)}`} list={list} />}
    </OpenLink>
  );
}

function Challenge({ id, list }: { id: string; list: List }): ReactElement {
  const text = useText();
  const game = useRound({
    slot: id,
    id,
    word: list.words[0],
    alphabet: alphabets[list.language],
    lives: list.lives,
  });

  return (
    <Page layout="game" title={text.challenged}>
      <Board game={{ ...game, next: undefined }} picture={pictures[list.picture]}>
        {game.answer && (
          <a className="hm-button" data-primary href="#/challenge">
            {text.challenge}
          </a>
        )}
      </Board>
    </Page>
  );
}
