import type { ReactElement } from 'react';
import { useListText } from '../../language/useListText.ts';
import { commonestMisspellings, type WordFigures } from './summariseClass.ts';

const MOST_FOR_A_WORD = 5;

/** How the class gets its words wrong, and how many do so each way. */
export function Misspellings({
  figures,
  language,
}: {
  figures: WordFigures[];
  language: string;
}): ReactElement | false {
  const text = useListText();
  const words = commonestMisspellings(figures);
  return (
    words.length > 0 && (
      <section>
        <h2>{text.misspellings}</h2>
        <table className="misspellings" aria-label={text.misspellings}>
          <tbody lang={language} translate="no">
            {words.map(({ word, misspellings }) => (
              <tr key={word}>
                <th scope="row">
                  <bdi>{word}</bdi>
                </th>
                <td>
                  {misspellings.slice(0, MOST_FOR_A_WORD).map(([typed, count]) => (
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
