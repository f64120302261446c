'use client';

import {
  checkWord,
  useHangman,
  type HangmanOptions,
  type Word,
  type WordCheck,
} from '@hangman-kit/core';
import type { ReactElement } from 'react';
import type { BoardOptions } from './board/types.ts';
import { HangmanBoard } from './HangmanBoard.tsx';
import { gameTexts } from './messages/defaults.ts';
import { withDefaults } from './messages/withDefaults.ts';
import { describeRefusal, WordEntry } from './WordEntry.tsx';
import { component } from './parts/component.ts';

export interface HangmanProps extends HangmanOptions, BoardOptions {}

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
      reducer,
      onGuess,
      onWin,
      onLose,
      onStateChange,
    });
    const text = withDefaults(gameTexts, messages);
    const hasOneWord = word !== undefined && !words;
    const asksForWord = word === undefined && !words;
    // An idle game falls back to English keys when its alphabet is malformed, and so must the check.
    const usableAlphabet = alphabet?.locale === game.locale ? alphabet : undefined;

    function check(entry: Word): WordCheck {
      return checkWord((typeof entry === 'string' ? entry : entry?.word) ?? '', usableAlphabet);
    }

    function whyIdle(): string {
      if (asksForWord) return text.askSecret;
      const error = word !== undefined && check(word).error;
      if (error) return describeRefusal(error, text);
      return words?.every((entry) => check(entry).error) ? text.emptyList : text.idle;
    }

    return (
      <HangmanBoard
        game={hasOneWord ? { ...game, next: undefined } : game}
        messages={game.status === 'idle' ? { ...messages, idle: whyIdle() } : messages}
        whenIdle={
          asksForWord && (
            <WordEntry onWordSubmit={game.start} validate={check} messages={messages} />
          )
        }
        {...props}
      />
    );
  },
);
