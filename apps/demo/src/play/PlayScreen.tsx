import type { PackInfo } from '@hangman-kit/words';
import { use, useState, type ReactElement } from 'react';
import { Icon } from '../app/Icon.tsx';
import { once } from '../app/once.ts';
import { Page } from '../app/Page.tsx';
import { alphabets } from '../language/languages.ts';
import { useText } from '../language/useText.ts';
import { getSettings, levels } from '../settings/settings.ts';
import { Board } from './Board.tsx';
import { chosenList } from './chosenList.ts';
import { useRound } from './useRound.ts';

const loadPack = once((pack: PackInfo) => pack.load());

export function PlayScreen(): ReactElement {
  const text = useText();
  // Read once, so that a change made in another tab cannot end this round.
  const [{ list, level }] = useState(() => ({
    list: chosenList(getSettings()),
    level: getSettings().level,
  }));
  const pack =
    'load' in list
      ? use(loadPack(list))
      : { words: list.words, alphabet: alphabets[list.language] };
  const game = useRound({
    slot: 'classic',
    setup: [list.language, list.id, level].join(),
    ...pack,
    ...levels[level],
  });

  return (
    <Page
      layout="game"
      title={text.appName}
      heading={
        <a className="chip" href="#/settings" title={text.settings}>
          <bdi lang={list.language}>{list.title}</bdi>
          <small>{` · ${text[level]}`}</small>
          <Icon name="down" />
        </a>
      }
    >
      <Board game={game} quits="classic" />
      {game.hasOldSetup && <p className="aside">{text.fromNextWord}</p>}
    </Page>
  );
}
