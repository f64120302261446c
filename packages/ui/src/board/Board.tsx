import { useImperativeHandle, type ReactElement, type ReactNode, type RefObject } from 'react';
import { Actions } from './Actions.tsx';
import type { BoardGame, HangmanBoardProps } from './types.ts';
import { useExplainedProps } from './useExplainedProps.ts';
import { useHint } from './useHint.tsx';
import { useBoard } from '../controls/useBoard.ts';
import { BareGuessInput } from '../GuessInput.tsx';
import { BareLetterGrid } from '../LetterGrid.tsx';
import { BareLives } from '../Lives.tsx';
import { BareMaskedWord } from '../MaskedWord.tsx';
import { gameTextsWith } from '../messages/defaults.ts';
import { component } from '../parts/component.ts';
import { mergeProps } from '../parts/mergeProps.ts';
import { BareGallowsSvg } from '../pictures/GallowsSvg.tsx';
import { BareStatusBanner } from '../StatusBanner.tsx';
import { needsInputMethod } from '../text/language.ts';
import { isPicture } from '../text/pictureKind.ts';

/** Lays a game out. It knows no rules, and nothing of servers. */
export const Board = /* @__PURE__ */ component<HangmanBoardProps & { notice?: ReactNode }>(
  'hm-board',
  function Board(all): ReactElement {
    useExplainedProps(all);
    const {
      game: given,
      picture: Picture = BareGallowsSvg,
      loading,
      mask,
      typing,
      lowerCase,
      hintMode,
      hintOpen,
      onHintToggle,
      input,
      wholeWord,
      askFirst,
      actions,
      keyRows,
      components,
      details,
      renderHint,
      renderEnd,
      renderActions,
      header,
      badge,
      whenIdle,
      notice,
      messages,
      children,
      ref,
      ...props
    } = all;
    const text = gameTextsWith(messages);

    /** For an action that starts a round. */
    function afresh(action: (() => void) | undefined): (() => void) | undefined {
      if (!action) return;
      return () => {
        // Left on its button, focus would let a stray Enter throw the new round away.
        returnFocus();
        hint.close();
        action();
      };
    }

    const game: BoardGame = {
      ...given,
      ...(loading && { status: 'idle', answer: null, hint: null }),
      reset: afresh(given.reset),
      next: afresh(given.next),
    };
    const { status, locale, slots, letters, misses, lastMove, lives, livesLeft, answer, pending } =
      game;
    const hasWord = status !== 'idle' || given.isSpelling;
    const hint = useHint(game, hasWord && renderHint?.(given), text, all);
    const { before, after } = (hasWord && given.entry && details?.(given.entry)) || given;
    const { element, boardProps, returnFocus } = useBoard(game, text, typing);
    useImperativeHandle(ref, () => element.current as HTMLDivElement, [element]);

    const interlude = status === 'idle' && !loading && whenIdle;
    const guessing = {
      onGuess: game.guess,
      disabled: status !== 'playing',
      letters,
      components,
      messages,
    };
    const wording = { locale, lowerCase, messages };
    const isComposed = needsInputMethod(locale);

    return (
      <div
        ref={element as RefObject<HTMLDivElement>}
        aria-busy={loading || undefined}
        data-over={!!answer || undefined}
        data-lives-left={livesLeft}
        {...mergeProps(boardProps, props)}
      >
        {header}
        {!interlude && (
          <div className="hm-bar">
            <BareLives {...{ lives, livesLeft }} />
            {game.isReplay && <span className="hm-badge">{text.replay}</span>}
            {badge}
          </div>
        )}
        <div className="hm-layout">
          <div className="hm-stage">
            <Picture {...{ lives, livesLeft, status, messages }} />
          </div>
          {hint.place}
          {!interlude && <BareMaskedWord {...wording} {...{ slots, mask, before, after }} />}
          <div className="hm-card">
            <BareStatusBanner
              {...wording}
              {...{ status, livesLeft, misses, lastMove, answer, slots }}
              messages={loading ? { ...messages, idle: text.loading } : messages}
            />
            {hint.meaning && (
              <div className="hm-meaning" dir="auto" aria-hidden={isPicture(hint.meaning)}>
                {hint.meaning}
              </div>
            )}
            {answer && renderEnd && <div className="hm-remarks">{renderEnd(given)}</div>}
            {notice}
          </div>
          {interlude ? (
            <div className="hm-interlude">{interlude}</div>
          ) : (
            <BareLetterGrid {...guessing} {...wording} {...{ pending, keyRows }} />
          )}
          {(input ?? isComposed) && !interlude && (
            <BareGuessInput
              {...guessing}
              onGuessWord={wholeWord && !input ? undefined : game.guessWord}
              data-composes={isComposed || undefined}
              data-for-keyboard={!input || undefined}
            />
          )}
          <Actions
            {...{ game, text, askFirst, components }}
            actions={interlude ? [] : actions}
            wholeWord={input || interlude ? undefined : wholeWord}
            toggleHint={hint.toggle}
            isHintShown={hint.isShown}
            isSecret={!!whenIdle}
          >
            {renderActions?.(given)}
            {children}
          </Actions>
        </div>
      </div>
    );
  },
);
