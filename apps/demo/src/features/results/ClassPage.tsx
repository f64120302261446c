import { useMemo, type ReactElement } from 'react';
import { useClassNames } from '../../controls/ClassSelect.tsx';
import { Empty } from '../../controls/Empty.tsx';
import { classes } from '../../data/classes.ts';
import { useRecord } from '../../data/useRecord.ts';
import { useListText } from '../../language/useListText.ts';
import { Corrections } from './Corrections.tsx';
import { factsOf, titleOfSheet } from './describe.ts';
import { EditClass } from './EditClass.tsx';
import { figuresOf } from './figuresOf.ts';
import { Keeping } from './Keeping.tsx';
import { MissedWords } from './MissedWords.tsx';
import { PasteLinks } from './PasteLinks.tsx';
import { ResultsPage } from './ResultsPage.tsx';
import type { Sheet } from './sheetsOf.ts';
import { weeksTable } from './tables.ts';
import { useRegister } from './useSheets.ts';
import { WeeksTable } from './WeeksTable.tsx';

/** A class across the weeks. With no such class, it is the one whose results are latest. */
export function ClassPage({ id, sheets }: { id: string; sheets: Sheet[] }): ReactElement {
  const text = useListText();
  const all = useClassNames();
  const latest = sheets.findLast(({ title, handIns }) => title && handIns.length);
  const find = (wanted = ''): (typeof all)[number] | undefined =>
    all.find(({ value }) => value === wanted);
  const { value: classId, label: name } = find(id) ?? find(latest?.classId) ?? all[0]!;
  const hasSeveral = all.length > 1;
  const title = hasSeveral ? name : text.handedIn;

  const register = useRegister(sheets, classId);
  const { pupils } = register;
  const figures = useMemo(
    () =>
      figuresOf(
        register.sheets,
        register.pupils.flatMap(({ rows }) => rows),
      ),
    [register],
  );
  const lastCorrection = useRecord(classes, classId)?.corrections.findLast(({ from }) => from);
  const newest = sheets.findLast((sheet) => sheet.classId === classId && sheet.title);
  const others = sheets.filter(
    (sheet) => !sheet.title || (sheet === newest && !sheet.handIns.length),
  );

  return (
    <ResultsPage
      title={title}
      up={['#/lists', text.lists]}
      facts={pupils.length ? [text.pupilCount({ count: pupils.length })] : []}
      table={pupils.length > 0 && (() => weeksTable(register, text))}
      tools={<EditClass key={classId} {...{ classId, name, register, hasSeveral }} />}
    >
      {hasSeveral && (
        <nav className="row on-screen tabs" aria-label={text.handedIn}>
          {all.map(({ value, label }) => (
            <a
              key={value}
              className="button"
              href={`#/results/${value}`}
              aria-current={value === classId ? 'page' : undefined}
            >
              <bdi>{label}</bdi>
            </a>
          ))}
        </nav>
      )}
      {pupils.length ? (
        <WeeksTable {...{ classId, register }} />
      ) : (
        <Empty icon="people" message={text.noHandIns} />
      )}
      <Corrections classId={classId} shown={lastCorrection ? [lastCorrection] : []} />
      <div className="columns">
        <MissedWords figures={figures} whom={{ classId }} name={title} />
        <div className="stack on-screen">
          {others.toReversed().map((sheet) => (
            <a key={sheet.id} className="card book" href={`#/results/${sheet.id}`}>
              <h2>
                <bdi>{titleOfSheet(sheet, text)}</bdi>
              </h2>
              <span className="quiet">
                {[...factsOf(sheet, text), text.resultCount({ count: sheet.handIns.length })].join(
                  ' · ',
                )}
              </span>
            </a>
          ))}
          <PasteLinks sheets={sheets} />
          <Keeping />
        </div>
      </div>
    </ResultsPage>
  );
}
