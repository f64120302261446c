'use client';

import type { HangmanView } from '@hangman-kit/core';
import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { gameTexts } from './messages/defaults.ts';
import type { MessagesProps } from './messages/types.ts';
import { capitals } from './text/capitals.ts';
import { classes } from './text/classes.ts';
import { language } from './text/language.ts';
import { spellOut } from './text/spellOut.ts';

export interface MaskedWordProps
  extends HTMLAttributes<HTMLDivElement>, MessagesProps, Pick<HangmanView, 'slots' | 'locale'> {
  /** A character to show for each hidden letter, in place of a blank line. */
  mask?: string;
}

/** The word, a slot for each character. After a loss it shows the missed letters. */
export const MaskedWord = /* @__PURE__ */ forwardRef<HTMLDivElement, MaskedWordProps>(
  function MaskedWord({ slots, locale, mask, messages, className, ...props }, ref): ReactElement {
    const text = { ...gameTexts, ...messages };
    const words = splitIntoWords(slots);
    const longest = Math.max(0, ...words.map((word) => word.length));

    return (
      <div
        ref={ref}
        className={classes('hm-word', className)}
        role="img"
        aria-label={spellOut(slots, locale, text)}
        aria-hidden={!slots.length || undefined}
        data-masked={mask ? '' : undefined}
        // The stylesheet sizes the letters in steps, so that the longest word fits on a line.
        data-fit={Math.min(Math.max(Math.ceil(Math.max(longest, slots.length / 2) / 3), 2), 6) * 3}
        translate="no"
        {...language(locale)}
        {...props}
      >
        <div className="hm-lines" aria-hidden>
          {words.map((word, wordIndex) => (
            <span key={wordIndex} className="hm-run">
              {word.map(({ char, state }, index) => (
                <span key={index} className="hm-slot" data-state={state} hidden={char === ' '}>
                  <span>{char === null ? mask : capitals(char, locale)}</span>
                </span>
              ))}
            </span>
          ))}
        </div>
      </div>
    );
  },
);

function splitIntoWords(slots: HangmanView['slots']): HangmanView['slots'][] {
  const words: HangmanView['slots'][] = [[]];
  for (const slot of slots) {
    words.at(-1)?.push(slot);
    if (slot.char === ' ') words.push([]);
  }
  return words;
}
