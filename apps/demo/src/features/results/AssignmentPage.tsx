import { useMemo, type ReactElement } from 'react';
import { Empty } from '../../controls/Empty.tsx';
import { ShareLink } from '../../controls/ShareLink.tsx';
import { useCode } from '../../controls/useCode.ts';
import { encodeList } from '../../data/link.ts';
import type { List } from '../../data/listSchema.ts';
import { useListText } from '../../language/useListText.ts';
import { addressOfPupil, factsOf, titleOfSheet } from './describe.ts';
import { EditAssignment } from './EditAssignment.tsx';
import { figuresOf } from './figuresOf.ts';
import { Keeping } from './Keeping.tsx';
import { MissedWords } from './MissedWords.tsx';
import { Misspellings } from './Misspellings.tsx';
import { PasteLinks } from './PasteLinks.tsx';
import { ResultsPage } from './ResultsPage.tsx';
import type { Sheet } from './sheetsOf.ts';
import { wordsTable } from './tables.ts';
import { useClassOf, useRegister } from './useSheets.ts';
import { WordsTable } from './WordsTable.tsx';

/** One assignment: how each pupil did on each word, and who has yet to hand in. */
export function AssignmentPage({ sheet, sheets }: { sheet: Sheet; sheets: Sheet[] }): ReactElement {
  const text = useListText();
  const { classId, list } = sheet;
  const { pupils } = useRegister(sheets, classId, sheet);
  const classOf = useClassOf();
  const title = titleOfSheet(sheet, text);
  const rows = pupils.flatMap((pupil) => pupil.rows.filter((row) => row.sheet === sheet));
  const absent = pupils.filter(({ missing }) => missing.includes(sheet));
  const figures = figuresOf([sheet], rows);

  return (
    <ResultsPage
      title={title}
      up={[`#/results/${classId}`, text.handedIn]}
      facts={[...classOf(sheet), ...factsOf(sheet, text), text.resultCount({ count: rows.length })]}
      table={rows.length > 0 && (() => wordsTable(sheet, rows, absent, text))}
      tools={<EditAssignment sheet={sheet} title={title} />}
    >
      {rows.length ? (
        <WordsTable {...{ sheet, pupils }} />
      ) : (
        <Empty icon="people" message={text.noHandIns} />
      )}
      {absent.length > 0 && (
        <p className="notice absent">
          <b>{`${text.notHandedIn}:`}</b>
          {absent.map(({ key, name }) => (
            <a key={key} href={addressOfPupil(classId, key)}>
              <bdi>{name}</bdi>
            </a>
          ))}
        </p>
      )}
      <div className="columns">
        <Misspellings figures={figures} />
        {figures.length > 1 && (
          <MissedWords
            figures={figures}
            whom={{ classId, pupil: sheet.pupil }}
            name={title}
            isOfOne
          />
        )}
        <div className="stack on-screen">
          <PasteLinks sheets={sheets} shownId={sheet.id} />
          {list && (
            <details>
              <summary>{text.linkAgain}</summary>
              <LinkAgain sheet={sheet} list={list} />
            </details>
          )}
          <Keeping />
        </div>
      </div>
    </ResultsPage>
  );
}

/** For a pupil who catches up after the list has been set again, or given other words. */
function LinkAgain({ sheet: { id, date }, list }: { sheet: Sheet; list: List }): ReactElement {
  const text = useListText();
  const shared = useMemo(() => ({ ...list, assignment: { id, date } }), [list, id, date]);
  return <ShareLink screen="play" code={useCode(encodeList, shared)} note={text.linkNote} />;
}
