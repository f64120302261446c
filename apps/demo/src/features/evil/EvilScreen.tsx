import type { HangmanState } from '@hangman-kit/core';
import { createSolver } from '@hangman-kit/core/solver';
import dictionary from '@hangman-kit/words/en/dictionary';
import { use, type ReactElement } from 'react';
import '../../controls/pages.css';
import { Page } from '../../controls/Page.tsx';
import { levels, useSettings } from '../../data/settings.ts';
import { Narrowing } from '../../game/Narrowing.tsx';
import { OpenRound } from '../../game/OpenRound.tsx';
import { Review } from '../../game/Review.tsx';
import { someOf } from '../../game/someOf.ts';
import { useFreshSetup } from '../../game/useFreshSetup.ts';
import { useRound } from '../../game/useRound.ts';
import { viewAfter } from '../../game/viewAfter.ts';
import { usePageText } from '../../language/usePageText.ts';
import { evilHost } from './evilHost.ts';

const EXTRA_LIVES = 5;
const everyWord = dictionary.words as string[];
const solver = createSolver(everyWord);
const prepared = solver.prepare();
const host = evilHost(solver);
const words = everyWord.filter(({ length }) => length >= 4 && length <= 8);

export default function EvilScreen(): ReactElement {
  use(prepared);
  const text = usePageText();
  const { level, wordLanguage } = useSettings();
  const game = useRound('evil', {
    setup: level,
    words,
    reducer: host.reducer,
    lives: levels[level].lives + EXTRA_LIVES,
    freeLetters: 0,
  });
  useFreshSetup('evil', level);
  const { state, round } = game;
  const start = wordLanguage === 'en' ? text.evilStart : `${text.evilStart} ${text.evilEnglish}`;

  return (
    <Page layout="game" title={text.evil}>
      <OpenRound
        game={game}
        messages={{ start }}
        review={<Review label={text.evilReview}>{state && <Cornering state={state} />}</Review>}
      />
      {round && round.setup !== level && <p className="aside">{text.fromNextWord}</p>}
    </Page>
  );
}

/** How each guess shrank the host's hiding places, and some of the words that were left in them. */
function Cornering({ state }: { state: HangmanState }): ReactElement {
  const text = usePageText();
  const steps = host.history(state).map((left, count) => {
    const { lastMove } = viewAfter(state, count);
    return {
      guess: lastMove?.value.toUpperCase() ?? text.game.submitSecret,
      isHit: lastMove ? lastMove.outcome === 'hit' : undefined,
      count: left.length,
      cells: [
        <i key="some" lang="en">
          {someOf(left, 3).join(', ')}
        </i>,
      ],
    };
  });
  return <Narrowing caption={text.evilChart} headings={[text.words]} steps={steps} />;
}
