import type { Alphabet } from '@hangman-kit/core';
import type { BoardGame } from '@hangman-kit/ui';
import { useState, type ReactElement } from 'react';
import { Icon } from '../controls/Icon.tsx';
import { useText } from '../language/useText.ts';
import { WholeWord } from './WholeWord.tsx';

interface HelpProps {
  game: BoardGame;
  alphabet: Alphabet;
  isHintShown: boolean;
  /** Missing where the hint is always shown. */
  toggleHint: (() => void) | undefined;
}

/** What helps the player, under the keys and near the thumb. */
export function Help({ game, alphabet, isHintShown, toggleHint }: HelpProps): ReactElement {
  const text = useText();
  const [isGuessing, setGuessing] = useState(false);
  const { hint, freeLetters, freeLettersLeft } = game;

  return (
    <div className="help">
      {hint && toggleHint && (
        <button className="button" aria-expanded={isHintShown} onClick={toggleHint}>
          <Icon name="bulb" />
          <span>{text.game.hint}</span>
        </button>
      )}
      {freeLetters !== 0 && (
        <button className="button" aria-disabled={!freeLettersLeft} onClick={game.reveal}>
          <Icon name="gift" />
          <span>{text.game.freeLetter}</span>
          <b className="counter" aria-hidden>
            {freeLettersLeft}
          </b>
        </button>
      )}
      <button className="button" aria-haspopup="dialog" onClick={() => setGuessing(true)}>
        <Icon name="pencil" />
        <span>{text.wholeWord}</span>
      </button>
      {isGuessing && (
        <WholeWord game={game} alphabet={alphabet} onClose={() => setGuessing(false)} />
      )}
    </div>
  );
}
