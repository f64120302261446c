import { getView, HangmanBoard, hangmanReducer, useHangman } from 'hangman-kit';
import type { HangmanAction, HangmanState } from 'hangman-kit';
import 'hangman-kit/styles.css';
import type { ReactElement } from 'react';

const VOWELS = [...'aeiou'];
const PRICE = 2;

type Action = HangmanAction | { type: 'buy'; vowel: string };

// The purse lives in `extra`, so it is saved and restored with the round.
const coinsIn = (state: HangmanState | null): number => Number(state?.extra ?? PRICE);

/** Each consonant found earns a coin. Vowels cannot be guessed, only bought. */
function reducer(state: HangmanState, action: Action): HangmanState {
  if (action.type === 'buy') {
    if (coinsIn(state) < PRICE) return state;
    const bought = hangmanReducer(state, { type: 'reveal', letter: action.vowel });
    const isNew = bought.moves.length > state.moves.length;
    return isNew ? { ...bought, extra: coinsIn(state) - PRICE } : bought;
  }
  const played = hangmanReducer(state, action);
  const move = played.moves.length > state.moves.length && getView(played).lastMove;
  if (!move || move.type !== 'guess') return played;
  if (VOWELS.includes(move.value)) return reducer(state, { type: 'buy', vowel: move.value });
  return { ...played, extra: coinsIn(state) + move.count };
}

export function BuyAVowel(): ReactElement {
  const game = useHangman({ word: 'wheel of fortune', reducer, freeLetters: VOWELS.length });
  const coins = coinsIn(game.state);
  const consonants = game.letters.filter(({ letter }) => !VOWELS.includes(letter));
  const vowels = game.letters.filter(({ letter }) => VOWELS.includes(letter));
  const isForSale = (state: string): boolean =>
    state === 'unused' && coins >= PRICE && game.status === 'playing';

  return (
    <HangmanBoard
      game={{ ...game, letters: consonants }}
      header={<p aria-live="polite">{`Coins: ${coins}. A vowel costs ${PRICE}.`}</p>}
      actions={['giveUp', 'next']}
      renderActions={() =>
        vowels.map(({ letter, state }) => (
          <button
            key={letter}
            type="button"
            className="hm-button"
            // `disabled` would drop the focus, and typing with it. The reducer refuses for itself.
            aria-disabled={!isForSale(state)}
            data-disabled={!isForSale(state) || undefined}
            onClick={() => game.dispatch({ type: 'buy', vowel: letter })}
          >
            {`Buy ${letter.toUpperCase()}`}
          </button>
        ))
      }
    />
  );
}
