'use client';

import {
  useImperativeHandle,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { Actions } from './board/Actions.tsx';
import { Hint } from './board/Hint.tsx';
import type { BoardGame, BoardOptions } from './board/types.ts';
import { useBoard } from './controls/useBoard.ts';
import { GuessInput } from './GuessInput.tsx';
import { LetterGrid } from './LetterGrid.tsx';
import { MaskedWord } from './MaskedWord.tsx';
import { gameTextsWith } from './messages/defaults.ts';
import { Button } from './parts/Button.tsx';
import { component } from './parts/component.ts';
import { mergeProps } from './parts/mergeProps.ts';
import { GallowsSvg } from './pictures/GallowsSvg.tsx';
import { StatusBanner } from './StatusBanner.tsx';

export interface HangmanBoardProps extends BoardOptions {
  /** What `useHangman` returns, or any view with at least `guess`. */
  game: BoardGame;
  /** Shown above the game, such as a score. */
  header?: ReactNode;
  /** Shown in place of the word and the keys while the game is idle, such as a `WordEntry`. */
  whenIdle?: ReactNode;
}

/** The picture, word, hint, status, keys and actions of one game. It knows no rules. */
export const HangmanBoard = /* @__PURE__ */ component<HangmanBoardProps>(
  'hm-board',
  function HangmanBoard({
    game: given,
    picture: Picture = GallowsSvg,
    mask,
    typing,
    hintMode = 'on-request',
    input,
    actions,
    keyRows,
    components,
    renderActions,
    loading,
    header,
    whenIdle,
    messages,
    children,
    ref,
    ...props
  }): ReactElement {
    const text = gameTextsWith(messages);
    const [askedHint, setAskedHint] = useState<string | null>(null);

    /** For an action that starts a round. */
    function afresh(action: (() => void) | undefined): (() => void) | undefined {
      if (!action) return;
      return () => {
        // Left on its button, focus would let a stray Enter throw the new round away.
        element.current?.focus({ preventScroll: true });
        setAskedHint(null);
        action();
      };
    }

    const game: BoardGame = {
      ...given,
      ...(loading && { status: 'idle', answer: null, hint: null }),
      reset: afresh(given.reset),
      next: afresh(given.next),
    };
    const { element, boardProps } = useBoard(game, text, typing);
    useImperativeHandle(ref, () => element.current as HTMLDivElement, [element]);

    const { status, locale, slots, letters, lives, livesLeft, answer, hint, pending } = game;
    const interlude = status === 'idle' && !loading && whenIdle;
    const guessing = { onGuess: game.guess, disabled: status !== 'playing', components, messages };
    const isHintShown = hintMode === 'shown' || (hintMode === 'on-request' && hint === askedHint);
    const toggleHint =
      hint && hintMode === 'on-request' ? () => setAskedHint(isHintShown ? null : hint) : undefined;

    /** Enter in the text box deals the next word, and the player goes on typing there. */
    function goOnFromBox({ key, repeat, target }: KeyboardEvent): void {
      if (!answer || key !== 'Enter' || repeat || !(target instanceof HTMLInputElement)) return;
      game.next?.();
      target.focus();
    }

    return (
      <div
        ref={element as RefObject<HTMLDivElement>}
        aria-busy={loading || undefined}
        {...mergeProps(boardProps, props)}
      >
        {header}
        <div className="hm-layout">
          <div className="hm-stage">
            <Picture {...{ lives, livesLeft, status, messages }} />
          </div>
          <Hint hint={(isHintShown && hint) || ''} text={text} />
          {!interlude && <MaskedWord {...{ slots, locale, mask, messages }} />}
          <StatusBanner
            {...{ status, livesLeft, answer, slots, locale }}
            misses={game.misses}
            lastMove={game.lastMove}
            messages={loading ? { ...messages, idle: text.loading } : messages}
          />
          {interlude ? (
            <div className="hm-interlude">{interlude}</div>
          ) : (
            <LetterGrid {...guessing} {...{ letters, locale, pending, keyRows }} />
          )}
          {input && !interlude && (
            <GuessInput
              {...guessing}
              letters={letters}
              onGuessWord={game.guessWord}
              onKeyDown={goOnFromBox}
            />
          )}
          <div className="hm-actions">
            {!interlude && (
              <Actions {...{ game, actions, text, toggleHint, isHintShown, components }} />
            )}
            {renderActions?.(given)}
            {children}
          </div>
          {game.error && (
            <div className="hm-actions hm-failure">
              <span role="alert">{text.sendFailed}</span>
              {game.retry && (
                <Button action={game.retry} isPrimary components={components}>
                  {text.retry}
                </Button>
              )}
            </div>
          )}
        </div>
      </div>
    );
  },
);
