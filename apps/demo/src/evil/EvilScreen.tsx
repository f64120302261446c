import dictionary from '@hangman-kit/words/en/dictionary';
import type { ReactElement } from 'react';
import { Page } from '../app/Page.tsx';
import { useText } from '../language/useText.ts';
import { Board } from '../play/Board.tsx';
import { useRound } from '../play/useRound.ts';
import { levels, useSettings } from '../settings/settings.ts';
import { BarChart } from '../stats/BarChart.tsx';
import { evilHost } from './evilHost.ts';

const EXTRA_LIVES = 5;
const everyWord = dictionary.words as string[];
const host = evilHost(everyWord);
const words = everyWord.filter(({ length }) => length >= 4 && length <= 8);

export default function EvilScreen(): ReactElement {
  const text = useText();
  const { level } = useSettings();
  const game = useRound({
    slot: 'evil',
    setup: level,
    words,
    reducer: host.reducer,
    lives: levels[level].lives + EXTRA_LIVES,
    freeLetters: 0,
  });
  const { state, answer } = game;
  const guesses = [
    text.game.submitSecret,
    ...(state?.moves ?? []).flatMap((move) => ('value' in move ? move.value.toUpperCase() : [])),
  ];

  return (
    <Page layout="game" title={text.evil}>
      <Board
        game={{ ...game, reveal: undefined }}
        messages={{ start: text.evilStart }}
        quits="evil"
      />
      {game.hasOldSetup && <p className="aside">{text.fromNextWord}</p>}
      {state && answer && (
        <BarChart
          caption={text.evilChart}
          bars={host.history(state).map((count, index) => [guesses[index]!, count])}
        />
      )}
    </Page>
  );
}
