import type { ReactElement } from 'react';
import { useListText } from '../../language/useListText.ts';
import type { Piece } from './keysOfWord.ts';

interface WordKeysProps {
  pieces: Piece[];
  language: string;
  onChange: (word: string) => void;
}

/** A word's keys. A tap splits a pair of letters, or joins it again. */
export function WordKeys({ pieces, language, onChange }: WordKeysProps): ReactElement {
  const text = useListText();
  return (
    <div className="word-keys" lang={language} dir="ltr">
      {pieces.map(({ kind, letters, at, other }) => {
        if (!other)
          return (
            <span key={`letter ${at}`} data-gap={letters === ' ' || undefined} aria-hidden>
              {letters}
            </span>
          );
        const label = kind === 'pair' ? text.splitPair({ letters }) : text.joinPair({ letters });
        return (
          <button
            key={at}
            data-kind={kind}
            lang={text.game.locale}
            aria-label={label}
            title={label}
            onClick={() => onChange(other)}
          >
            {kind === 'pair' ? letters : '·'}
          </button>
        );
      })}
    </div>
  );
}
