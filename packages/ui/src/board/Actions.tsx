import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import type { GameTexts } from '../messages/defaults.ts';
import { Button } from '../parts/Button.tsx';
import { Question } from './Question.tsx';
import type { BoardAction, BoardGame, BoardOptions } from './types.ts';

type Name = BoardAction | 'guessWord';

const EVERY_ACTION: readonly BoardAction[] = ['hint', 'reveal', 'giveUp', 'reset', 'next'];

interface Offer {
  action: (() => void) | undefined;
  children: string;
  isOff: boolean;
  /** What `askFirst` asks, if there is play to lose. */
  question?: string | false;
  isPrimary?: boolean;
  'aria-expanded'?: boolean;
  'data-count'?: number;
}

interface ActionsProps extends Pick<
  BoardOptions,
  'actions' | 'wholeWord' | 'askFirst' | 'components'
> {
  game: BoardGame;
  text: GameTexts;
  /** Present if there is a hint to ask for. */
  toggleHint: (() => void) | undefined;
  isHintShown: boolean;
  /** Whether a player typed this word in, so that even skipping it loses something. */
  isSecret: boolean;
  children: ReactNode;
}

/** A button for each action on offer, and the question that one of them has asked. */
export function Actions({
  game,
  actions = EVERY_ACTION,
  wholeWord: WholeWord,
  askFirst,
  text,
  toggleHint,
  isHintShown,
  isSecret,
  components,
  children,
}: ActionsProps): ReactElement {
  const { status, slots, letters, misses, freeLetters, freeLettersLeft, answer, pending } = game;
  const [isOver, isIdle] = [status !== 'playing', status === 'idle'];
  const isBegun = misses.length > 0 || letters.some(({ state }) => state !== 'unused');
  const maySkip = game.isDone === undefined;

  // A question never outlasts the position that it was about, should the clock or another tab move.
  const position = JSON.stringify([status, slots, misses]);
  const [asked, setAsked] = useState<{ name: Name; position: string }>();
  if (asked && asked.position !== position) setAsked(undefined);
  const close = (): void => setAsked(undefined);

  const offers: Record<Name, Offer> = {
    hint: { action: toggleHint, children: text.hint, isOff: isOver, 'aria-expanded': isHintShown },
    reveal: {
      action: freeLetters === 0 ? undefined : game.reveal,
      children: text.freeLetter,
      isOff: isOver || !freeLettersLeft,
      'data-count': freeLettersLeft || undefined,
    },
    guessWord: {
      action: game.guessWord && (() => setAsked({ name: 'guessWord', position })),
      children: text.wholeWord,
      isOff: isOver,
    },
    giveUp: { action: game.giveUp, children: text.giveUp, isOff: isOver, question: text.askGiveUp },
    reset: {
      action: game.reset,
      children: text.reset,
      isOff: isIdle,
      question: (isBegun || isOver) && text.askReset,
    },
    next: {
      action: game.next,
      children: text.next,
      isOff: maySkip ? isIdle : !answer,
      isPrimary: !!answer,
      question: !isOver && (isBegun || isSecret) && text.askLeave,
    },
  };

  // Help comes in one row, and the ways out of the round in the next.
  const names: Name[] = actions.filter((name) => offers[name]?.action);
  const firstWayOut = names.find((name) => 'question' in offers[name]);
  if (WholeWord && game.guessWord)
    names.splice(firstWayOut ? names.indexOf(firstWayOut) : names.length, 0, 'guessWord');
  const confirmed = asked && offers[asked.name];

  return (
    <>
      {asked?.name === 'guessWord' && WholeWord && (
        <WholeWord {...{ game, components }} messages={text} onClose={close} />
      )}
      {confirmed?.question && (
        <Question
          question={confirmed.question}
          yes={confirmed.children}
          no={isOver ? text.cancel : text.keepPlaying}
          onYes={() => {
            close();
            confirmed.action?.();
          }}
          onNo={close}
          components={components}
        />
      )}
      <div className="hm-actions" aria-hidden={asked && true}>
        {names.map((name, place) => {
          const { action, question, ...props } = offers[name];
          return (
            <Fragment key={name}>
              {place > 0 && name === firstWayOut && <span className="hm-break" />}
              <Button
                action={askFirst && question ? () => setAsked({ name, position }) : action!}
                components={components}
                data-action={name}
                aria-busy={pending?.some(({ type }) => type === name) || undefined}
                {...props}
              />
            </Fragment>
          );
        })}
        {children}
      </div>
    </>
  );
}
