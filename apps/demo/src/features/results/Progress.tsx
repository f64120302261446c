import type { ReactElement } from 'react';
import '../../controls/chart.css';
import { IconButton } from '../../controls/Icon.tsx';
import { useListText } from '../../language/useListText.ts';
import { caveatsOf, factsOf } from './describe.ts';
import type { Pupil, Row } from './registerOf.ts';
import type { Sheet } from './sheetsOf.ts';

interface ProgressProps {
  pupil: Pupil;
  sheets: Sheet[];
  onDisown: (row: Row) => void;
}

/** A pupil's plays, week by week, and what they have not handed in. */
export function Progress({ pupil, sheets, onDisown }: ProgressProps): ReactElement {
  const text = useListText();
  const heading = (sheet: Sheet, caveats: string[] = []): ReactElement => (
    <th scope="row">
      <a href={`#/results/${sheet.id}`}>
        <bdi>{sheet.title}</bdi>
      </a>
      <small>{[...factsOf({ ...sheet, pupil: undefined }, text), ...caveats].join(' · ')}</small>
    </th>
  );

  return (
    <section>
      <h2>{text.progress}</h2>
      <table className="progress" aria-label={text.progress}>
        <tbody>
          {sheets.flatMap((sheet) =>
            pupil.missing.includes(sheet) ? (
              <tr key={sheet.id}>
                {heading(sheet)}
                <td colSpan={2} className="quiet">
                  {text.notHandedIn}
                </td>
              </tr>
            ) : (
              pupil.rows
                .filter((row) => row.sheet === sheet)
                .map((row) => (
                  <tr key={row.handIn.id} data-later={!row.isFirst || undefined}>
                    {heading(sheet, caveatsOf(row, text))}
                    <td>
                      <span
                        className="bar"
                        style={{ inlineSize: `${(60 * row.right) / row.total}%` }}
                      />
                      {`${row.right}/${row.total}`}
                    </td>
                    <td>
                      <IconButton
                        icon="people"
                        label={`${text.someoneElses}: ${sheet.title}`}
                        onClick={() => onDisown(row)}
                      />
                    </td>
                  </tr>
                ))
            ),
          )}
        </tbody>
      </table>
    </section>
  );
}
