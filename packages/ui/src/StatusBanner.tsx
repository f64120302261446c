'use client';

import type { HangmanView } from '@hangman-kit/core';
import type { HTMLAttributes, ReactElement } from 'react';
import { describeRound, type Described } from './controls/describeRound.ts';
import { gameTextsWith } from './messages/defaults.ts';
import type { MessagesProps } from './messages/types.ts';
import { component } from './parts/component.ts';
import { withoutGame } from './parts/withoutGame.ts';
import { capitals } from './text/capitals.ts';
import { language } from './text/language.ts';

export interface StatusBannerProps
  extends HTMLAttributes<HTMLDivElement>, MessagesProps, Described, Pick<HangmanView, 'misses'> {}

/** Says what just happened and how the round stands, on screen and to screen readers. */
export const StatusBanner = /* @__PURE__ */ component<StatusBannerProps>(
  'hm-status',
  function StatusBanner({ messages, ...props }): ReactElement {
    const text = gameTextsWith(messages);
    const { misses, lastMove, answer, locale } = props;
    const { news, word, lives, announcement } = describeRound(props, text);

    return (
      <div {...language(text.locale)} {...withoutGame(props)}>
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
              {capitals(misses.join(' '), locale)}
            </b>
          </span>
        )}
      </div>
    );
  },
);
