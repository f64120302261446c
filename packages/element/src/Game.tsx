import { useHangman, type HangmanOptions } from '@hangman-kit/core';
import type { ReactElement } from 'react';
// HangmanBoard would bring a server's notices with it, and HangmanQuiz all of teaching.
import { Board } from '../../ui/src/board/Board.tsx';
import { PlainQuiz, type PlainQuizProps } from '../../ui/src/quiz/PlainQuiz.tsx';
import type { HangmanGameEvents } from './index.ts';
import type { Settings } from './readSettings.ts';

type Detail<Name extends keyof HangmanGameEvents> = HangmanGameEvents[Name]['detail'];
export type Emit = <Name extends keyof HangmanGameEvents>(name: Name, detail: Detail<Name>) => void;

export interface GameProps
  extends
    Pick<Settings, 'game' | 'look'>,
    Pick<
      PlainQuizProps,
      'alphabet' | 'messages' | 'picture' | 'wholeWord' | 'start' | 'teaching' | 'details'
    > {
  sounds?: Pick<HangmanOptions, 'onGuess' | 'onWin' | 'onLose'>;
  /** Whether the page has put controls of its own in the `results` slot. */
  hasResultsSlot: boolean;
  restore: () => unknown;
  emit: Emit;
}

export function Game({
  game,
  look,
  alphabet,
  sounds,
  start,
  teaching,
  hasResultsSlot,
  restore,
  emit,
  ...extras
}: GameProps): ReactElement {
  const { isQuiz, language, ...rules } = game;
  function onEnd(view: Detail<'hangman-end'>): void {
    sounds?.[view.status === 'won' ? 'onWin' : 'onLose']?.(view);
    emit('hangman-end', view);
  }
  const onStateChange = (state: Detail<'hangman-change'>): void => emit('hangman-change', state);
  const options = {
    ...rules,
    ...sounds,
    alphabet,
    restore,
    onWin: onEnd,
    onLose: onEnd,
    onStateChange,
  };

  return isQuiz ? (
    <PlainQuiz
      {...{ start, teaching }}
      {...options}
      {...look}
      {...extras}
      renderResults={() => hasResultsSlot && <slot name="results" />}
      onResult={(result) => emit('hangman-result', result)}
      onComplete={(results) => emit('hangman-complete', { results })}
    />
  ) : (
    <Rounds options={options} {...look} {...extras} />
  );
}

type RoundsProps = Settings['look'] &
  Pick<GameProps, 'messages' | 'picture' | 'wholeWord' | 'details'> & { options: HangmanOptions };

function Rounds({ options, ...props }: RoundsProps): ReactElement {
  return <Board game={useHangman(options)} loading={!options.words} {...props} />;
}
