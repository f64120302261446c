'use client';

import type { HTMLAttributes, ReactElement } from 'react';
import { inRows } from './board/inRows.ts';
import type { BoardGame, BoardOptions } from './board/types.ts';
import { useKeys } from './controls/useKeys.ts';
import { gameTextsWith } from './messages/defaults.ts';
import { component } from './parts/component.ts';
import { mergeProps } from './parts/mergeProps.ts';
import { OwnControl } from './parts/OwnControl.tsx';
import { takingGame } from './parts/takingGame.tsx';

export interface LetterGridProps
  extends
    HTMLAttributes<HTMLDivElement>,
    Pick<BoardOptions, 'messages' | 'lowerCase' | 'keyRows' | 'components'>,
    Pick<BoardGame, 'letters' | 'locale' | 'pending'> {
  /** Called with the lower-case letter of an unused key. */
  onGuess: (letter: string) => void;
  /** Turns every key off, as when the round is over. */
  disabled?: boolean;
}

export const BareLetterGrid = /* @__PURE__ */ component<LetterGridProps>(
  'hm-keys',
  function LetterGrid({
    letters,
    locale,
    pending,
    onGuess,
    disabled,
    lowerCase,
    keyRows,
    components,
    messages,
    ...props
  }): ReactElement {
    const rows = inRows(letters, keyRows ?? [], locale);
    const { keysProps, keyProps } = useKeys(
      { letters: rows.flat(), locale, pending, onGuess, disabled, lowerCase },
      gameTextsWith(messages),
    );
    const draw = (row: BoardGame['letters']): ReactElement[] =>
      row.map((key) =>
        components?.Key ? (
          <OwnControl key={key.letter} as={components.Key} {...keyProps(key)} />
        ) : (
          <button
            key={key.letter}
            className="hm-key"
            data-wide={key.letter[1] && key.letter.length}
            {...keyProps(key)}
          />
        ),
      );
    // Rows meant for another alphabet place nothing, and the keys flow as they would without them.
    const longestRow = Math.max(0, ...rows.slice(0, -1).map(({ length }) => length));

    return (
      <div
        data-columns={longestRow ? Math.min(longestRow, 13) : narrowColumns(letters)}
        data-wide-columns={longestRow ? undefined : wideColumns(letters.length)}
        {...mergeProps(keysProps, props)}
      >
        {longestRow
          ? rows.map((row, index) => (
              <div key={index} className="hm-row">
                {draw(row)}
              </div>
            ))
          : draw(letters)}
      </div>
    );
  },
);

/** A button for each letter. It is one tab stop, and the arrow keys move within it. */
export const LetterGrid = /* @__PURE__ */ takingGame(
  BareLetterGrid,
  'letters',
  'locale',
  'pending',
);

/** Seven to a row would fill a phone. Digraphs need room, kana come in fives, and Hindi has eleven vowels. */
function narrowColumns(keys: BoardGame['letters']): number | undefined {
  if (keys.length <= 35) return;
  if (keys.some(({ letter }) => letter[1])) return 9;
  return keys.length > 44 ? 10 : 11;
}

/** Where there is room, 26 keys make two rows of 13. Longer alphabets get wider rows, or a third. */
function wideColumns(keys: number): number {
  if (keys > 30 && keys <= 36) return 12;
  return keys > 26 ? 15 : 13;
}
