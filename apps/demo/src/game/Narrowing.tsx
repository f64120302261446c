import type { ReactElement, ReactNode } from 'react';
import '../controls/chart.css';
import '../controls/pages.css';
import { DIGITS } from '../language/numbers.ts';
import { usePageText } from '../language/usePageText.ts';
import './narrowing.css';

interface NarrowingProps {
  caption: string;
  /** Of the steps' own `cells`. */
  headings: string[];
  steps: { guess: string; isHit: boolean | undefined; count: number; cells: ReactNode[] }[];
}

/** Guess by guess, how many words fitted. The bars are logarithmic, or all but the first would vanish. */
export function Narrowing({ caption, headings, steps }: NarrowingProps): ReactElement {
  const text = usePageText();
  const longest = Math.log(2 + Math.max(...steps.map(({ count }) => count)));
  return (
    <table className="narrowing" aria-label={caption}>
      <thead>
        <tr>
          {[text.game.guessLabel, text.wordsLeft, ...headings].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {steps.map(({ guess, isHit, count, cells }, place) => (
          <tr key={place} data-hit={isHit}>
            <th
              scope="row"
              aria-label={
                isHit === undefined
                  ? undefined
                  : text.game[isHit ? 'correctKey' : 'wrongKey'](guess)
              }
            >
              <bdi>{guess}</bdi>
            </th>
            <td className="words-left">
              <span
                className="bar"
                style={{ inlineSize: `${(42 * Math.log(1 + count)) / longest}%` }}
              />
              {count.toLocaleString(text.game.locale, DIGITS)}
            </td>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
