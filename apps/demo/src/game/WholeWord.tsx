import { getView, type Alphabet } from '@hangman-kit/core/engine';
import { MaskedWord, type BoardGame } from '@hangman-kit/ui';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Dialog } from '../controls/Dialog.tsx';
import { useText } from '../language/useText.ts';

function countLetters({ slots }: Pick<BoardGame, 'slots'>): number {
  return slots.filter(({ state }) => state !== 'given').length;
}

interface WholeWordProps {
  game: BoardGame;
  alphabet: Alphabet;
  onClose: () => void;
}

export function WholeWord({ game, alphabet, onClose }: WholeWordProps): ReactElement {
  const text = useText();
  const [word, setWord] = useState('');
  const [warning, setWarning] = useState('');

  function guess(): void {
    const rules = { alphabet, lives: 1, freeLetters: 0 };
    const count = countLetters(
      getView({ version: 1, word, hint: null, rules, moves: [], rejected: null }),
    );
    const total = countLetters(game);
    // A slip of Enter should cost no life. Pressed again it counts, since ß may be typed as ss.
    if (count !== total && !warning) return setWarning(text.wrongLength(count, total));
    onClose();
    game.guessWord?.(word);
  }

  // Not a form, which a sandboxed frame may not submit.
  function guessOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (word.trim() && !event.repeat) guess();
  }

  return (
    <Dialog title={text.game.guessWord} onClose={onClose}>
      <MaskedWord slots={game.slots} locale={game.locale} messages={text.game} />
      <label className="field">
        <span>{text.wholeWordNote}</span>
        <input
          lang={game.locale}
          dir="auto"
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="off"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={200}
          value={word}
          onChange={({ target }) => {
            setWord(target.value);
            setWarning('');
          }}
          onKeyDown={guessOnEnter}
        />
      </label>
      {warning && (
        <p className="notice warning" role="alert">
          {warning}
        </p>
      )}
      <div className="answers">
        <button className="button" onClick={onClose}>
          {text.cancel}
        </button>
        <button className="button primary" disabled={!word.trim()} onClick={guess}>
          {text.game.guessLetter}
        </button>
      </div>
    </Dialog>
  );
}
