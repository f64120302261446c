import { createGame } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { HangmanBoard } from '@hangman-kit/ui';
import { useMemo, type ReactElement } from 'react';
import '../../controls/pages.css';
import { Page } from '../../controls/Page.tsx';
import { trimCode } from '../../data/codes.ts';
import { fingerprint } from '../../data/fingerprint.ts';
import type { List } from '../../data/listSchema.ts';
import type { Mark } from '../../data/marks.ts';
import { results } from '../../data/results.ts';
import { rounds } from '../../data/rounds.ts';
import { CoachButton } from '../../game/CoachButton.tsx';
import { HandIn } from '../../game/HandIn.tsx';
import { OpenLink } from '../../game/OpenLink.tsx';
import { pictures } from '../../game/pictures.ts';
import { Remark } from '../../game/Remark.tsx';
import { useBoardSettings } from '../../game/useBoardSettings.tsx';
import { useRound } from '../../game/useRound.ts';
import { nameOf } from '../../language/languages.ts';
import { usePageText } from '../../language/usePageText.ts';

/** The receiving end of a challenge. */
export default function GuessScreen({ id }: { id: string }): ReactElement {
  return <OpenLink code={id}>{(list) => <Challenge id={slotFor(id)} list={list} />}</OpenLink>;
}

/** One slot, whatever follows the code. The first release made another for each last mark. */
function slotFor(code: string): string {
  const slots = ['', ...'.,!)'].map((mark) => `challenge-${fingerprint(trimCode(code) + mark)}`);
  return slots.find(rounds.get) ?? slots[0]!;
}

function Challenge({ id, list }: { id: string; list: List }): ReactElement {
  const text = usePageText();
  const opening = useMemo(() => {
    const { words, language, lives, freeLetters } = list;
    const state = createGame(words[0]!, { alphabet: alphabets[language], lives, freeLetters });
    return { id, setup: '', state };
  }, [id, list]);
  const game = useRound(id, { opening });
  const settings = useBoardSettings(game.locale);
  const hasGivenUp = game.status === 'lost' && game.livesLeft > 0;
  const mark: Mark = {
    outcome: game.status === 'won' ? 'won' : hasGivenUp ? 'gave-up' : 'lost',
    misses: game.misses.length,
    freeLetters: list.freeLetters - game.freeLettersLeft,
  };

  return (
    <Page
      layout="game"
      title={text.challenged}
      heading={
        <span className="chip">
          <bdi>{text.challenged}</bdi>
          <small>{` · ${nameOf(list.language, text.game.locale)}`}</small>
        </span>
      }
    >
      <HangmanBoard
        {...settings}
        {...game.hintProps}
        game={{ ...game, reset: undefined, next: undefined }}
        picture={pictures[list.picture]}
        renderEnd={() => (
          <>
            <Remark view={game} />
            <CoachButton state={game.state} />
          </>
        )}
      >
        {game.answer && (
          <>
            <HandIn
              label={text.sendResult}
              list={{ ...list, words: list.words.slice(0, 1) }}
              play={{ id: (results.get(id)?.at ?? 0).toString(36) }}
              marks={[mark]}
            />
            <a className="hm-button" href="#/friends">
              {text.friends}
            </a>
          </>
        )}
      </HangmanBoard>
    </Page>
  );
}
