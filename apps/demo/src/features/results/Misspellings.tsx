import type { ReactElement } from 'react';
import { useListText } from '../../language/useListText.ts';
import type { WordFigures } from './figuresOf.ts';

const MOST_WORDS = 10;
const MOST_FOR_A_WORD = 5;

/** How words go wrong, and how often each way: first those whose one misspelling is commonest. */
export function Misspellings({ figures }: { figures: WordFigures[] }): ReactElement | false {
  const text = useListText();
  const words = figures
    .map((each) => ({ ...each, ways: [...each.misspellings].sort(([, a], [, b]) => b - a) }))
    .filter(({ ways }) => ways.length)
    .sort((a, b) => b.ways[0]![1] - a.ways[0]![1] || b.timesMissed - a.timesMissed)
    .slice(0, MOST_WORDS);
  return (
    words.length > 0 && (
      <section>
        <h2>{text.misspellings}</h2>
        <table className="misspellings" aria-label={text.misspellings}>
          <tbody translate="no">
            {words.map(({ word, sheet, ways }, place) => (
              <tr key={place} lang={sheet.language}>
                <th scope="row">
                  <bdi>{word}</bdi>
                </th>
                <td>
                  {ways.slice(0, MOST_FOR_A_WORD).map(([typed, count]) => (
                    <span key={typed}>
                      <bdi>{typed}</bdi> <small>{`×${count}`}</small>{' '}
                    </span>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    )
  );
}
