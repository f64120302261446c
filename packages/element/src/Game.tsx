import { useHangman, type HangmanOptions } from '@hangman-kit/core';
import { HangmanBoard, HangmanQuiz, type HangmanQuizProps } from '@hangman-kit/ui';
import type { ReactElement } from 'react';
import type { HangmanGameEvents } from './index.ts';
import type { Settings } from './readSettings.ts';

/** A language or a picture. The components have English and the gallows already. */
export type Extra = Pick<HangmanQuizProps, 'alphabet' | 'messages' | 'picture'>;

type Detail<Name extends keyof HangmanGameEvents> = HangmanGameEvents[Name]['detail'];
export type Emit = <Name extends keyof HangmanGameEvents>(name: Name, detail: Detail<Name>) => void;

interface GameProps extends Pick<Settings, 'game' | 'look'>, Extra {
  restore: () => unknown;
  emit: Emit;
}

export function Game({ game, look, alphabet, restore, emit, ...extras }: GameProps): ReactElement {
  const { isQuiz, language, ...rules } = game;
  const onEnd = (view: Detail<'hangman-end'>): void => emit('hangman-end', view);
  const onStateChange = (state: Detail<'hangman-change'>): void => emit('hangman-change', state);
  const options = { ...rules, alphabet, restore, onWin: onEnd, onLose: onEnd, onStateChange };

  return isQuiz ? (
    <HangmanQuiz
      {...options}
      {...look}
      {...extras}
      onComplete={(results) => emit('hangman-complete', { results })}
    />
  ) : (
    <Rounds options={options} {...look} {...extras} />
  );
}

type RoundsProps = Settings['look'] & Omit<Extra, 'alphabet'> & { options: HangmanOptions };

function Rounds({ options, ...props }: RoundsProps): ReactElement {
  return <HangmanBoard game={useHangman(options)} loading={!options.words} {...props} />;
}
