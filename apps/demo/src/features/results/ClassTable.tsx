import type { ReactElement } from 'react';
import { IconButton } from '../../controls/Icon.tsx';
import type { Gradebook } from '../../data/handIns.ts';
import { describeLimit } from '../../language/describeLimit.ts';
import { useListText } from '../../language/useListText.ts';
import { MarkCell } from './MarkCell.tsx';
import type { PupilRow, WordFigures } from './summariseClass.ts';

interface ClassTableProps {
  rows: PupilRow[];
  figures: WordFigures[];
  book: Pick<Gradebook, 'language' | 'spelling'>;
  onRemove: (row: PupilRow) => void;
}

/** Pupils by words. It scrolls both ways under its names and its words. */
export function ClassTable({ rows, figures, book, onRemove }: ClassTableProps): ReactElement {
  const text = useListText();
  const { language, spelling } = book;
  return (
    <div
      className="class-table"
      role="region"
      aria-label={text.game.results}
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
      tabIndex={0}
      data-few={figures.length < 6 || !!spelling || undefined}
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
              {row.marks.map((mark, place) => (
                <MarkCell key={place} {...{ mark, language }} wasPlayed={spelling !== 'only'} />
              ))}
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
