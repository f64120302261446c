import { createGame, type Word } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { Page } from '../../controls/Page.tsx';
import { newId } from '../../data/newId.ts';
import { playOn } from '../../data/rounds.ts';
import { getSettings, levels } from '../../data/settings.ts';
import { OpenRound } from '../../game/OpenRound.tsx';
import { useRound } from '../../game/useRound.ts';
import type { Language } from '../../language/languages.ts';
import { usePageText } from '../../language/usePageText.ts';
import { SecretEntry } from './SecretEntry.tsx';

const SLOT = 'two-players';

function start(word: Word, language: Language): void {
  const rules = { alphabet: alphabets[language], ...levels[getSettings().level] };
  playOn(SLOT, { id: newId(), setup: '' }, createGame(word, rules));
}

export default function TwoPlayersScreen(): ReactElement {
  const text = usePageText();
  const game = useRound(SLOT, {});

  return (
    <Page layout="game" title={text.twoPlayers}>
      <OpenRound
        game={game}
        ifUnplayed={text.askDropSecret}
        messages={{ idle: text.game.askSecret }}
        whenIdle={<SecretEntry onSecret={start} />}
      >
        {game.status === 'idle' && (
          <>
            <a className="hm-button" href="#/challenge">
              {text.challenge}
            </a>
            <a className="hm-button" href="#/your-word">
              {text.riddle}
            </a>
          </>
        )}
      </OpenRound>
    </Page>
  );
}
