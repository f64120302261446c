'use client';

import { useImperativeHandle, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Actions } from './board/Actions.tsx';
import { typedKey } from './board/typedKey.ts';
import type { BoardGame, BoardOptions } from './board/types.ts';
import { useDocumentKeys } from './board/useDocumentKeys.ts';
import { useFocusKeeper } from './board/useFocusKeeper.ts';
import { GuessInput } from './GuessInput.tsx';
import { LetterGrid } from './LetterGrid.tsx';
import { MaskedWord } from './MaskedWord.tsx';
import { gameTexts } from './messages/defaults.ts';
import { withDefaults } from './messages/withDefaults.ts';
import { GallowsSvg } from './pictures/GallowsSvg.tsx';
import { StatusBanner } from './StatusBanner.tsx';
import { language } from './text/language.ts';
import { button } from './parts/button.ts';
import { component } from './parts/component.ts';

export interface HangmanBoardProps extends BoardOptions {
  /** What `useHangman` returns, or any view with at least `guess`. */
  game: BoardGame;
  /** Shown in place of the word and the keys while the game is idle, such as a `WordEntry`. */
  whenIdle?: ReactNode;
}

/** The picture, word, hint, status, keys and actions of one game. It knows no rules. */
export const HangmanBoard = /* @__PURE__ */ component<HangmanBoardProps>(
  'hm-board',
  function HangmanBoard({
    game,
    picture: Picture = GallowsSvg,
    mask,
    typing = 'focus',
    hintMode = 'on-request',
    input,
    whenIdle,
    messages,
    children,
    onKeyDown,
    ref,
    ...props
  }): ReactElement {
    const text = withDefaults(gameTexts, messages);
    const { status, locale, slots, letters, lives, livesLeft, misses, lastMove, answer, hint } =
      game;
    const isPlaying = status === 'playing';
    const interlude = status === 'idle' && whenIdle;
    const guessing = { onGuess: game.guess, disabled: !isPlaying, messages };
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current!, []);
    const keepFocus = useFocusKeeper(root);

    const [askedHint, setAskedHint] = useState<string | null>(null);
    const isHintShown = hintMode === 'shown' || (hintMode === 'on-request' && hint === askedHint);

    function restart(action: () => void): void {
      // Left on its button, focus would let a stray Enter throw the new round away.
      root.current?.focus({ preventScroll: true });
      setAskedHint(null);
      action();
    }

    function hear(event: KeyboardEvent): void {
      const key = typedKey(event, root.current!);
      if (key === 'Enter') {
        if (answer && game.next) restart(game.next);
      } else if (key && isPlaying) {
        event.preventDefault();
        game.guess(key);
      }
    }

    useDocumentKeys(typing === 'document' && hear);

    return (
      // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it hears keys for the buttons inside it
      <div
        ref={root}
        data-status={status}
        role="group"
        aria-label={text.board}
        tabIndex={-1}
        onKeyDown={(event) => {
          onKeyDown?.(event);
          if (typing === 'focus') hear(event.nativeEvent);
        }}
        {...language(text.locale)}
        {...props}
      >
        <div className="hm-layout" {...keepFocus}>
          <div className="hm-stage">
            <Picture {...{ lives, livesLeft, status, messages }} />
          </div>
          <div className="hm-hint" aria-live="polite">
            {hint && isHintShown && (
              <span key={hint} dir="auto" data-picture={/[\p{L}\d]/u.test(hint) ? undefined : ''}>
                {hint}
              </span>
            )}
          </div>
          {!interlude && <MaskedWord {...{ slots, locale, mask, messages }} />}
          <StatusBanner
            {...{ status, livesLeft, misses, lastMove, answer, slots, locale, messages }}
          />
          {interlude ? (
            <div className="hm-interlude">{interlude}</div>
          ) : (
            <LetterGrid {...guessing} letters={letters} locale={locale} />
          )}
          {input && !interlude && <GuessInput {...guessing} onGuessWord={game.guessWord} />}
          <div className="hm-actions">
            {hint && hintMode === 'on-request' && (
              <button
                {...button(() => setAskedHint(isHintShown ? null : hint))}
                aria-expanded={isHintShown}
              >
                {text.hint}
              </button>
            )}
            {!interlude && <Actions {...{ game, text, restart }} />}
            {children}
          </div>
        </div>
      </div>
    );
  },
);
