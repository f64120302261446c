import { useState, type ReactElement } from 'react';
import { focusHeading } from '../../controls/focusHeading.ts';
import { IconButton } from '../../controls/Icon.tsx';
import { Question } from '../../controls/Question.tsx';
import { deleteHandIns } from '../../data/shelf.ts';
import { useListText } from '../../language/useListText.ts';
import { addressOfPupil, caveatsOf } from './describe.ts';
import { Grid, type GridRow } from './Grid.tsx';
import { MarkCell, SIGNS } from './MarkCell.tsx';
import { NotAskedKey } from './NotAsked.tsx';
import { scoreOf, type Pupil, type Row } from './registerOf.ts';
import type { Sheet } from './sheetsOf.ts';

/** One assignment: pupils by words. */
export function WordsTable({ sheet, pupils }: { sheet: Sheet; pupils: Pupil[] }): ReactElement {
  const text = useListText();
  const [doomed, setDoomed] = useState<Row>();
  const plays = pupils.flatMap(({ rows }) => rows).filter((row) => row.sheet === sheet);
  const { words } = plays[0]!;
  const nameOf = ({ name, attempt }: Row): string =>
    attempt > 1 ? `${name}, ${text.attempt({ count: attempt })}` : name;

  const rows = pupils.flatMap(({ key, rows: all }) =>
    all
      .filter((row) => row.sheet === sheet)
      .map((row, _, own): GridRow => ({
        key: row.handIn.id,
        name: (
          <>
            <a href={sheet.title ? addressOfPupil(sheet.classId, key) : undefined}>
              <bdi>{row.name}</bdi>
            </a>
            {caveatsOf(row, text).map((caveat) => (
              <small key={caveat}>{caveat}</small>
            ))}
          </>
        ),
        score: [scoreOf(own.slice(0, 1)), `${row.right}/${row.total}`],
        isLater: !row.isFirst,
        cells: () => (
          <>
            {row.marks.map((mark, place) => (
              <MarkCell key={place} {...{ mark, sheet, text }} />
            ))}
            <td>
              <IconButton
                icon="bin"
                label={`${text.remove}: ${nameOf(row)}`}
                onClick={() => setDoomed(row)}
              />
            </td>
          </>
        ),
      })),
  );
  const headings = words.map((word, place) => (
    <bdi key={place} lang={sheet.language} title={word}>
      {word}
    </bdi>
  ));

  return (
    <section>
      <Grid
        headings={[...headings, null]}
        rows={rows}
        isDense={words.length > 10 && !sheet.spelling}
      />
      <p className="quiet key">
        {sheet.spelling ? text.spellingKey : text.tableKey}
        {(['gave-up', 'timed-out'] as const).map((outcome) => (
          <span key={outcome}>
            {SIGNS[outcome]} {text.game.outcome(outcome)}
          </span>
        ))}
        {plays.some(({ total }) => total < words.length) && <NotAskedKey text={text} />}
      </p>
      {doomed && (
        <Question
          yes={text.remove}
          onYes={() => deleteHandIns(doomed.ids).then(() => requestAnimationFrame(focusHeading))}
          onClose={() => setDoomed(undefined)}
        >
          {text.askDeleteResults({ name: nameOf(doomed) })}
        </Question>
      )}
    </section>
  );
}
