import { MaskedWord, type BoardGame } from '@hangman-kit/ui';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Dialog } from '../controls/Dialog.tsx';
import { useText } from '../language/useText.ts';

export function WholeWord({
  game,
  onClose,
}: {
  game: BoardGame;
  onClose: () => void;
}): ReactElement {
  const text = useText();
  const [word, setWord] = useState('');

  function guess(): void {
    if (!word.trim()) return;
    onClose();
    game.guessWord?.(word);
  }

  // Not a form, which a sandboxed frame may not submit.
  function guessOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    guess();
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
          onChange={({ target }) => setWord(target.value)}
          onKeyDown={guessOnEnter}
        />
      </label>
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
