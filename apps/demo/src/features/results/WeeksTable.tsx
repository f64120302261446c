import type { ReactElement } from 'react';
import { formatDate, SHORT_DAY } from '../../language/formatDate.ts';
import { useListText, type ListText } from '../../language/useListText.ts';
import { addressOfPupil, caveatsOf, distinctionsOf, factsOf } from './describe.ts';
import { Grid, type GridRow } from './Grid.tsx';
import { NotAsked, NotAskedKey } from './NotAsked.tsx';
import type { Pupil, Register } from './registerOf.ts';
import type { Sheet } from './sheetsOf.ts';

/** Below this share of its words, a result is marked for the teacher's eye. */
const LOW = 0.6;

/** A class: pupils by assignments. */
export function WeeksTable({
  classId,
  register,
}: {
  classId: string;
  register: Register;
}): ReactElement {
  const text = useListText();
  const { sheets, pupils } = register;
  const headings = sheets.map((sheet) => (
    <a
      key={sheet.id}
      href={`#/results/${sheet.id}`}
      title={[sheet.title, ...factsOf(sheet, text)].join(' · ')}
    >
      <bdi>{sheet.title}</bdi>{' '}
      <small>{sheet.date && formatDate(sheet.date, text.game.locale, SHORT_DAY)}</small>
      {distinctionsOf(sheet, sheets, text).map((each) => (
        <small key={each}>{` ${each}`}</small>
      ))}
    </a>
  ));
  const rows = pupils.map((pupil): GridRow => ({
    key: pupil.key,
    name: (
      <a href={addressOfPupil(classId, pupil.key)}>
        <bdi>{pupil.name}</bdi>
      </a>
    ),
    score: [pupil.score, pupil.score === undefined ? '' : `${pupil.score}%`],
    cells: () => sheets.map((sheet) => <ScoreCell key={sheet.id} {...{ pupil, sheet, text }} />),
  }));

  return (
    <section className="weeks">
      <Grid {...{ headings, rows }} isDense={sheets.length > 8} startsAtEnd />
      <p className="quiet key">
        {text.weeksKey}
        {sheets.some(({ pupil }) => pupil) && <NotAskedKey text={text} />}
      </p>
    </section>
  );
}

interface ScoreCellProps {
  pupil: Pupil;
  sheet: Sheet;
  text: ListText;
}

function ScoreCell({ pupil, sheet, text }: ScoreCellProps): ReactElement {
  const row = pupil.rows.find((each) => each.sheet === sheet);
  if (!row) {
    if (!pupil.missing.includes(sheet)) return <NotAsked text={text} />;
    return (
      <td data-missing aria-label={text.notHandedIn} title={text.notHandedIn}>
        –
      </td>
    );
  }
  const score = `${row.right}/${row.total}`;
  const caveats = caveatsOf(row, text);
  const label = caveats.length ? [score, ...caveats].join(', ') : undefined;
  return (
    <td data-low={row.right < row.total * LOW || undefined} aria-label={label} title={label}>
      {label ? `${score}*` : score}
    </td>
  );
}
