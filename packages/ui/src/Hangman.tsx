'use client';

import {
  useHangman,
  type HangmanOptions,
  type LocalGame,
  type Word,
  type WordCheck,
} from '@hangman-kit/core';
import type { ReactElement, RefAttributes } from 'react';
import { Board } from './board/Board.tsx';
import { checkEntry, isUnplayable } from './board/checkEntry.ts';
import type { BoardOptions } from './board/types.ts';
import { entryTexts, gameTextsWith } from './messages/defaults.ts';
import { withDefaults } from './messages/withDefaults.ts';
import { describeRefusal, WordEntry } from './WordEntry.tsx';
import { component, type Component } from './parts/component.ts';

export interface HangmanProps<Own = never, W extends Word = Word>
  extends HangmanOptions<Own, W>, BoardOptions<LocalGame<Own, W>> {}

/** The whole game in one line. With neither `word` nor `words`, it asks for a secret word. */
export const Hangman = /* @__PURE__ */ component<HangmanProps>(
  '',
  function Hangman(all): ReactElement {
    const game = useHangman(all);
    const {
      word,
      words,
      seed,
      dealt,
      alphabet,
      lives,
      freeLetters,
      restore,
      state,
      reducer,
      onGuess,
      onWin,
      onLose,
      onStateChange,
      messages,
      ...props
    } = all;
    const text = { ...withDefaults(entryTexts, messages), ...gameTextsWith(messages) };
    const asksForWord = word === undefined && !words;
    // Going back to ask for a word is for the owner of a controlled round to do.
    const hasNext = words || (asksForWord && state === undefined);
    const check = (entry: Word): WordCheck => checkEntry(entry, alphabet);

    function whyIdle(): string {
      if (asksForWord) return text.askSecret;
      const error = word !== undefined && check(word).error;
      if (error) return describeRefusal(error, text);
      return words && isUnplayable(words, alphabet) ? text.emptyList : text.idle;
    }

    return (
      <Board
        game={hasNext ? game : { ...game, next: undefined }}
        messages={game.status === 'idle' ? { ...messages, idle: whyIdle() } : messages}
        whenIdle={
          asksForWord && (
            <WordEntry
              onWordSubmit={game.start}
              validate={check}
              components={props.components}
              messages={messages}
            />
          )
        }
        {...props}
      />
    );
  },
) as (<Own = never, W extends Word = Word>(
  props: HangmanProps<Own, W> & RefAttributes<HTMLDivElement>,
) => ReactElement) &
  Component<HangmanProps>;
