'use client';

import {
  useHangman,
  type HangmanGame,
  type HangmanOptions,
  type Word,
  type WordCheck,
} from '@hangman-kit/core';
import type { ReactElement } from 'react';
import { checkEntry } from './board/checkEntry.ts';
import type { BoardOptions } from './board/types.ts';
import { HangmanBoard } from './HangmanBoard.tsx';
import { gameTextsWith } from './messages/defaults.ts';
import { describeRefusal, WordEntry } from './WordEntry.tsx';
import { component } from './parts/component.ts';

export interface HangmanProps extends HangmanOptions, BoardOptions<HangmanGame> {}

/** The whole game in one line. With neither `word` nor `words`, it asks for a secret word. */
export const Hangman = /* @__PURE__ */ component<HangmanProps>(
  '',
  function Hangman({
    word,
    words,
    seed,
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
  }): ReactElement {
    const game = useHangman({
      word,
      words,
      seed,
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
    });
    const text = gameTextsWith(messages);
    const asksForWord = word === undefined && !words;
    // Going back to ask for a word is for the owner of a controlled round to do.
    const hasNext = words || (asksForWord && state === undefined);
    const check = (entry: Word): WordCheck => checkEntry(entry, game, alphabet);

    function whyIdle(): string {
      if (asksForWord) return text.askSecret;
      const error = word !== undefined && check(word).error;
      if (error) return describeRefusal(error, text);
      return words?.every((entry) => check(entry).error) ? text.emptyList : text.idle;
    }

    return (
      <HangmanBoard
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
);
