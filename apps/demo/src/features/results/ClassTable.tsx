import type { ReactElement } from 'react';
import { IconButton } from '../../controls/Icon.tsx';
import { describeLimit } from '../../language/describeLimit.ts';
import { useListText } from '../../language/useListText.ts';
import type { PupilRow, WordFigures } from './summariseClass.ts';

interface ClassTableProps {
  rows: PupilRow[];
  figures: WordFigures[];
  language: string;
  onRemove: (row: PupilRow) => void;
}

/** Pupils by words. It scrolls both ways under its names and its words. */
export function ClassTable({ rows, figures, language, onRemove }: ClassTableProps): ReactElement {
  const text = useListText();
  return (
    <div
      className="class-table"
      role="region"
      aria-label={text.game.results}
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
      tabIndex={0}
      data-few={figures.length < 6 || undefined}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{text.pupil}</th>
            <th scope="col">{text.score}</th>
            {figures.map(({ word }, place) => (
              <th key={place} scope="col">
                <bdi lang={language} title={word}>
                  {word}
                </bdi>
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.key} data-later={row.attempt > 1 || undefined}>
              <th scope="row">
                <bdi>{row.name}</bdi>
                {row.attempt > 1 && <small>{text.attempt({ count: row.attempt })}</small>}
                {row.chosenSeconds !== undefined && (
                  <small
                    title={text.game.timeLimit}
                  >{`⏱ ${describeLimit(row.chosenSeconds, text.game)}`}</small>
                )}
              </th>
              <td className="total">{`${row.found}/${row.marks.length}`}</td>
              {row.marks.map(({ outcome, misses }, place) => {
                const label = `${text.game.outcome(outcome)}, ${text.game.missCount(misses)}`;
                return (
                  <td key={place} data-outcome={outcome} aria-label={label} title={label}>
                    {outcome === 'won' ? '✓' : '✗'}
                    {outcome === 'won' && misses > 0 && <sub>{misses}</sub>}
                  </td>
                );
              })}
              <td>
                <IconButton
                  icon="bin"
                  label={`${text.remove}: ${row.name}`}
                  onClick={() => onRemove(row)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
