import dictionary from '@hangman-kit/words/en/dictionary';
import type { ReactElement } from 'react';
import { BarChart } from '../../controls/BarChart.tsx';
import { Page } from '../../controls/Page.tsx';
import { levels, useSettings } from '../../data/settings.ts';
import { OpenRound } from '../../game/OpenRound.tsx';
import { useFreshSetup } from '../../game/useFreshSetup.ts';
import { useRound } from '../../game/useRound.ts';
import { usePageText } from '../../language/useText.ts';
import { evilHost } from './evilHost.ts';

const EXTRA_LIVES = 5;
const everyWord = dictionary.words as string[];
const host = evilHost(everyWord);
const words = everyWord.filter(({ length }) => length >= 4 && length <= 8);

export default function EvilScreen(): ReactElement {
  const text = usePageText();
  const { level } = useSettings();
  const game = useRound('evil', {
    setup: level,
    words,
    reducer: host.reducer,
    lives: levels[level].lives + EXTRA_LIVES,
    freeLetters: 0,
  });
  useFreshSetup('evil', level);
  const { state, answer, round } = game;
  const guesses = [
    text.game.submitSecret,
    ...(state?.moves ?? []).flatMap((move) => ('value' in move ? move.value.toUpperCase() : [])),
  ];

  return (
    <Page layout="game" title={text.evil}>
      <OpenRound game={game} messages={{ start: text.evilStart }} />
      {round && round.setup !== level && <p className="aside">{text.fromNextWord}</p>}
      {state && answer && (
        <BarChart
          caption={text.evilChart}
          bars={host.history(state).map((count, index) => [guesses[index]!, count])}
        />
      )}
    </Page>
  );
}
