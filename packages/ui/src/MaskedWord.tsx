'use client';

import type { Details, HangmanView } from '@hangman-kit/core';
import type { HTMLAttributes, ReactElement } from 'react';
import { gameTextsWith } from './messages/defaults.ts';
import type { MessagesProps } from './messages/types.ts';
import { inCase, type CaseProps } from './text/inCase.ts';
import { language } from './text/language.ts';
import { spellOut } from './text/spellOut.ts';
import { component } from './parts/component.ts';
import { takingGame } from './parts/takingGame.tsx';

export interface MaskedWordProps
  extends
    HTMLAttributes<HTMLDivElement>,
    MessagesProps,
    CaseProps,
    Pick<Details, 'before' | 'after'>,
    Pick<HangmanView, 'slots' | 'locale'> {
  /** A character to show for each hidden letter, in place of a blank line. */
  mask?: string;
}

export const BareMaskedWord = /* @__PURE__ */ component<MaskedWordProps>(
  'hm-word',
  function MaskedWord({
    slots,
    locale,
    before,
    after,
    mask,
    lowerCase,
    messages,
    ...props
  }): ReactElement {
    const text = gameTextsWith(messages);
    const words = splitIntoWords(slots);

    return (
      <div
        role="img"
        aria-label={[before, spellOut(slots, locale, text), after].filter(Boolean).join(', ')}
        aria-hidden={!slots.length || undefined}
        translate="no"
        {...language(locale)}
        {...props}
      >
        <div className="hm-lines" data-size={sizeOf(words)} aria-hidden>
          {before && <span className="hm-around">{before}</span>}
          {words.map((word, wordIndex) => (
            <span key={wordIndex} className="hm-run" dir={isNumber(word) ? 'ltr' : undefined}>
              {word.map(({ char, state }, index) => (
                <span
                  key={index}
                  className="hm-slot"
                  data-state={state}
                  data-masked={(!char && mask) || undefined}
                  data-wide={/^[a-z]{2}/i.test(char ?? '') ? char!.length : undefined}
                  hidden={char === ' '}
                >
                  <span>{char ? inCase(char, locale, lowerCase) : mask}</span>
                </span>
              ))}
            </span>
          ))}
          {after && <span className="hm-around">{after}</span>}
        </div>
      </div>
    );
  },
);

/** The word, a slot for each character. After a loss it shows the missed letters. */
export const MaskedWord = /* @__PURE__ */ takingGame(
  BareMaskedWord,
  'slots',
  'locale',
  'before',
  'after',
);

function splitIntoWords(slots: HangmanView['slots']): HangmanView['slots'][] {
  const words: HangmanView['slots'][] = [[]];
  for (const slot of slots) {
    words.at(-1)?.push(slot);
    if (slot.char === ' ') words.push([]);
  }
  return words;
}

/** From 0 to 3: letters shrink for a long word, or for a phrase of many. */
function sizeOf(words: HangmanView['slots'][]): number {
  const longest = Math.max(...words.map(({ length }) => length));
  return [9, 13, 16].filter((length, step) => longest >= length || words.length > step + 1).length;
}

/** Digits run from left to right in every script. */
function isNumber(word: HangmanView['slots']): boolean {
  return word.every(({ state }) => state === 'given');
}
