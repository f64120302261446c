'use client';

import type { HangmanView } from '@hangman-kit/core';
import type { HTMLAttributes, ReactElement } from 'react';
import { describeRound, type Described } from './controls/describeRound.ts';
import { gameTextsWith } from './messages/defaults.ts';
import type { MessagesProps } from './messages/types.ts';
import { component } from './parts/component.ts';
import { takingGame } from './parts/takingGame.tsx';
import { inCase } from './text/inCase.ts';
import { language } from './text/language.ts';

export interface StatusBannerProps
  extends HTMLAttributes<HTMLDivElement>, MessagesProps, Described, Pick<HangmanView, 'misses'> {}

export const BareStatusBanner = /* @__PURE__ */ component<StatusBannerProps>(
  'hm-status',
  function StatusBanner({
    status,
    livesLeft,
    misses,
    lastMove,
    answer,
    slots,
    locale,
    lowerCase,
    messages,
    ...props
  }): ReactElement {
    const text = gameTextsWith(messages);
    const round = { status, livesLeft, lastMove, answer, slots, locale, lowerCase };
    const { news, word, lives, announcement } = describeRound(round, text);

    return (
      <div {...language(text.locale)} {...props}>
        <span role="status" aria-atomic={false}>
          {/* Replaced whole, so that it is spoken once, as one addition, and survives a translator. */}
          <span key={announcement}>
            <span className="hm-news" data-outcome={lastMove?.outcome}>
              {answer ? (
                <>
                  <span className="hm-verdict">{`${news} `}</span>
                  {`${text.answer} `}
                  <b translate="no" {...language(locale)}>
                    {answer}
                  </b>
                </>
              ) : (
                news
              )}
            </span>
            {word && <span className="hm-spoken">{word}</span>}
            {lives && <span className="hm-tally">{lives}</span>}
          </span>
        </span>
        {misses.length > 0 && (
          <span className="hm-tally">
            <span>{`${text.misses} `}</span>
            <b translate="no" {...language(locale)}>
              {inCase(misses.join(' '), locale, lowerCase)}
            </b>
          </span>
        )}
      </div>
    );
  },
);

/** Says what just happened and how the round stands, on screen and to screen readers. */
export const StatusBanner = /* @__PURE__ */ takingGame(
  BareStatusBanner,
  'status',
  'livesLeft',
  'misses',
  'lastMove',
  'answer',
  'slots',
  'locale',
);
