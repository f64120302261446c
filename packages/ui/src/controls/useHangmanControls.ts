'use client';

import type { QuizGame } from '@hangman-kit/core';
import { useEffect, type HTMLAttributes, type Ref, type RefCallback } from 'react';
import type { BoardGame, ButtonProps, ControlsOptions, KeyProps } from '../board/types.ts';
import { gameTextsWith, remoteTexts } from '../messages/defaults.ts';
import { withDefaults } from '../messages/withDefaults.ts';
import { mergeProps } from '../parts/mergeProps.ts';
import { describeQuiz } from '../quiz/describeQuiz.ts';
import { describeSpelling } from '../teaching/describeSpelling.ts';
import { language } from '../text/language.ts';
import { describeRound } from './describeRound.ts';
import { useBoard } from './useBoard.ts';
import { useKeys } from './useKeys.ts';

type Props = HTMLAttributes<HTMLElement>;

/** Each getter takes your own props too. Your handlers run first, and the rest replace its own. */
export interface HangmanControls {
  /** For the element around the whole game. It hears typed letters. */
  getBoardProps: (
    props?: Props & { ref?: Ref<HTMLElement> },
  ) => Props & { ref: RefCallback<HTMLElement> };
  /** For the element around the keys. It is one tab stop, and arrow keys move within it. */
  getKeysProps: (props?: Props) => Props;
  /** For one key's button. Its children are the letter, as a capital unless `lowerCase` is set. */
  getKeyProps: (letter: string, props?: ButtonProps) => KeyProps;
  /** For the element that holds `announcement`. Keep it in the page from the start. */
  getStatusProps: (props?: Props) => Props;
  /** What just happened and how the round stands, for a screen reader. */
  announcement: string;
}

/** Typing, roving focus, key names and speech for your own markup. */
export function useHangmanControls(
  given: BoardGame,
  { typing, lowerCase, ...options }: ControlsOptions = {},
): HangmanControls {
  const { game, messages }: ControlsOptions & { game: BoardGame } =
    'results' in given
      ? describeSpelling(describeQuiz(given as QuizGame, options.messages))
      : { game: given, ...options };
  const text = gameTextsWith(messages);
  const { element, boardProps } = useBoard(game, text, typing);
  const { keysProps, keyProps, setTabStop } = useKeys(
    { ...game, onGuess: game.guess, disabled: game.status !== 'playing', lowerCase },
    text,
  );

  // An interface may leave keys out, such as the used ones. Tab must still reach the rest.
  useEffect(() => {
    const keys = [...(element.current?.querySelectorAll<HTMLElement>('[data-letter]') ?? [])];
    if (keys[0] && keys.every(({ tabIndex }) => tabIndex < 0)) setTabStop(keys[0].dataset.letter!);
  });

  return {
    getBoardProps: ({ ref, ...props } = {}) => ({
      ...mergeProps(boardProps, props),
      ref(node) {
        element.current = node;
        if (typeof ref === 'function') ref(node);
        else if (ref) ref.current = node;
      },
    }),
    getKeysProps: (props) => mergeProps(keysProps, props),
    getKeyProps(name, props) {
      const letter = name.toLocaleLowerCase(game.locale);
      const key = game.letters.find((each) => each.letter === letter);
      return mergeProps(keyProps(key ?? { letter, state: 'unused' }), props);
    },
    getStatusProps: (props) => ({ role: 'status', ...language(text.locale), ...props }),
    announcement: given.error
      ? withDefaults(remoteTexts, messages).sendFailed
      : describeRound({ ...game, lowerCase }, text).announcement,
  };
}
