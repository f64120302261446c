import type { ReactElement } from 'react';
import { Page } from '../app/Page.tsx';
import { alphabets } from '../language/languages.ts';
import { useText } from '../language/useText.ts';
import { Board } from '../play/Board.tsx';
import { useRound } from '../play/useRound.ts';
import { levels, useSettings } from '../settings/settings.ts';
import { SecretEntry } from './SecretEntry.tsx';

export default function TwoPlayersScreen(): ReactElement {
  const text = useText();
  const { wordLanguage, level } = useSettings();
  const game = useRound({
    slot: 'two-players',
    alphabet: alphabets[wordLanguage],
    ...levels[level],
  });

  return (
    <Page layout="game" title={text.twoPlayers}>
      <Board
        game={game}
        messages={{ idle: text.game.askSecret }}
        whenIdle={<SecretEntry onWordSubmit={game.start} />}
        quits="two-players"
      >
        {game.status === 'idle' && (
          <a className="hm-button" href="#/challenge">
            {text.challenge}
          </a>
        )}
      </Board>
    </Page>
  );
}
