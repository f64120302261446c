'use client';

import type { HangmanView } from '@hangman-kit/core';
import type { HTMLAttributes, ReactElement } from 'react';
import { gameTexts } from './messages/defaults.ts';
import { withDefaults } from './messages/withDefaults.ts';
import type { MessagesProps } from './messages/types.ts';
import { capitals } from './text/capitals.ts';
import { language } from './text/language.ts';
import { spellOut } from './text/spellOut.ts';
import { component } from './parts/component.ts';

export interface StatusBannerProps
  extends
    HTMLAttributes<HTMLDivElement>,
    MessagesProps,
    Pick<
      HangmanView,
      'status' | 'livesLeft' | 'misses' | 'lastMove' | 'answer' | 'slots' | 'locale'
    > {}

/** Says what just happened and how the round stands, on screen and to screen readers. */
export const StatusBanner = /* @__PURE__ */ component<StatusBannerProps>(
  'hm-status',
  function StatusBanner({
    status,
    livesLeft,
    misses,
    lastMove,
    answer,
    slots,
    locale,
    messages,
    ...props
  }): ReactElement {
    const text = withDefaults(gameTexts, messages);
    const isPlaying = status === 'playing';
    const news = isPlaying ? describeMove(lastMove, locale, text) : text[status];
    const spelled = spellOut(slots, locale, text);

    return (
      <div {...language(text.locale)} {...props}>
        <span role="status" aria-atomic={false}>
          {/* Replaced whole, so that it is spoken once, as one addition, and survives a translator. */}
          <span key={[news, spelled, livesLeft, answer].join()}>
            <span className="hm-news" data-outcome={lastMove?.outcome}>
              {answer ? `${news} ${text.answer} ` : news}
              {answer && (
                <b translate="no" {...language(locale)}>
                  {answer}
                </b>
              )}
            </span>
            {isPlaying && <span className="hm-spoken">{` ${spelled}. `}</span>}
            {isPlaying && <span className="hm-tally">{text.livesLeft(livesLeft)}</span>}
          </span>
        </span>
        {misses.length > 0 && (
          <span className="hm-tally">
            <span>{`${text.misses} `}</span>
            <b translate="no" {...language(locale)}>
              {capitals(misses.join(' '), locale)}
            </b>
          </span>
        )}
      </div>
    );
  },
);

function describeMove(
  move: HangmanView['lastMove'],
  locale: string,
  text: typeof gameTexts,
): string {
  if (!move) return text.start;
  const guess = capitals(move.value, locale);
  const isWord = move.type === 'guessWord';
  switch (move.outcome) {
    case 'hit':
      return move.type === 'reveal' ? text.revealed(guess) : text.hit(guess, move.count);
    case 'miss':
      return isWord ? text.wordMiss(guess) : text.miss(guess);
    case 'repeat':
      return text.repeat(guess);
    case 'invalid':
      return isWord ? text.invalidWord : text.invalidLetter;
  }
}
