import type { ReactElement } from 'react';
import { usePageText } from '../../language/useText.ts';
import type { List } from '../../data/lists.ts';

const MOST_SHOWN = 200;

export function WordTable({ words, language }: Pick<List, 'words' | 'language'>): ReactElement {
  const text = usePageText();
  return (
    <>
      <table>
        <thead>
          <tr>
            <th>{text.word}</th>
            <th>{text.game.hint}</th>
          </tr>
        </thead>
        <tbody>
          {words.slice(0, MOST_SHOWN).map(({ word, hint }) => (
            <tr key={word}>
              <th scope="row">
                <bdi lang={language}>{word}</bdi>
              </th>
              <td>
                <bdi>{hint}</bdi>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {words.length > MOST_SHOWN && (
        <p className="quiet">{text.andMore(words.length - MOST_SHOWN)}</p>
      )}
    </>
  );
}
