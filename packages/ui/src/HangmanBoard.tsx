'use client';

import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Actions } from './board/Actions.tsx';
import { Interlude } from './board/Interlude.tsx';
import { typedKey } from './board/typedKey.ts';
import type { BoardGame, BoardOptions } from './board/types.ts';
import { GuessInput } from './GuessInput.tsx';
import { LetterGrid } from './LetterGrid.tsx';
import { MaskedWord } from './MaskedWord.tsx';
import { gameTexts } from './messages/defaults.ts';
import { GallowsSvg } from './pictures/GallowsSvg.tsx';
import { StatusBanner } from './StatusBanner.tsx';
import { classes } from './text/classes.ts';
import { language } from './text/language.ts';

export interface HangmanBoardProps extends BoardOptions {
  /** What `useHangman` returns, or any view with at least `guess`. */
  game: BoardGame;
  /** Shown in place of the word and the keys while the game is idle, such as a `WordEntry`. */
  whenIdle?: ReactNode;
}

/** The picture, word, hint, status, keys and actions of one game. It knows no rules. */
export const HangmanBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, HangmanBoardProps>(
  function HangmanBoard(
    {
      game,
      picture: Picture = GallowsSvg,
      mask,
      typing = 'focus',
      hintMode = 'on-request',
      input,
      whenIdle,
      messages,
      className,
      children,
      onKeyDown,
      ...props
    },
    ref,
  ): ReactElement {
    const text = { ...gameTexts, ...messages };
    const { status, locale, slots, letters, lives, livesLeft, misses, lastMove, answer, hint } =
      game;
    const isPlaying = status === 'playing';
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current!, []);

    const [askedHint, setAskedHint] = useState<string | null>(null);
    const isHintShown = hintMode === 'shown' || (hintMode === 'on-request' && hint === askedHint);
    const toggleHint = (): void => setAskedHint(isHintShown ? null : hint);

    function restart(action: () => void): void {
      // Left on its button, focus would let a stray Enter throw the new round away.
      root.current?.focus({ preventScroll: true });
      setAskedHint(null);
      action();
    }

    function hear(event: KeyboardEvent): void {
      const key = typedKey(event, root.current!);
      if (key === 'Enter') {
        if (answer !== null && game.next) restart(game.next);
      } else if (key && isPlaying) {
        event.preventDefault();
        game.guess(key);
      }
    }

    useEffect(() => {
      if (typing !== 'document') return;
      document.addEventListener('keydown', hear);
      return () => document.removeEventListener('keydown', hear);
    });

    return (
      // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it hears keys for the buttons inside it
      <div
        ref={root}
        className={classes('hm-board', className)}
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
        <div className="hm-layout">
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
          {status === 'idle' && whenIdle ? (
            <Interlude>{whenIdle}</Interlude>
          ) : (
            <MaskedWord {...{ slots, locale, mask, messages }} />
          )}
          <StatusBanner
            {...{ status, livesLeft, misses, lastMove, answer, slots, locale, messages }}
          />
          {status === 'idle' && whenIdle ? (
            <div className="hm-actions">{children}</div>
          ) : (
            <>
              <LetterGrid
                {...{ letters, locale, messages }}
                onGuess={game.guess}
                disabled={!isPlaying}
              />
              {input && (
                <GuessInput
                  onGuess={game.guess}
                  onGuessWord={game.guessWord}
                  disabled={!isPlaying}
                  messages={messages}
                />
              )}
              <Actions
                {...{ game, text, restart }}
                hint={
                  hint && hintMode === 'on-request'
                    ? { isShown: isHintShown, toggle: toggleHint }
                    : undefined
                }
              >
                {children}
              </Actions>
            </>
          )}
        </div>
      </div>
    );
  },
);
