import { useState, type ReactElement } from 'react';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { changeClass, classes, correct, type Correction } from '../../data/classes.ts';
import { pupilOf } from '../../data/pupilOf.ts';
import { deleteHandIns } from '../../data/shelf.ts';
import { useRecord } from '../../data/useRecord.ts';
import { useListText } from '../../language/useListText.ts';
import { AskName } from './AskName.tsx';
import { ClassPage } from './ClassPage.tsx';
import { Corrections } from './Corrections.tsx';
import { addressOfPupil } from './describe.ts';
import { figuresOf } from './figuresOf.ts';
import { MissedWords } from './MissedWords.tsx';
import { Misspellings } from './Misspellings.tsx';
import { Progress } from './Progress.tsx';
import type { Row } from './registerOf.ts';
import { ResultsPage } from './ResultsPage.tsx';
import { pupilTable } from './tables.ts';
import { useClassOf, useRegister, useSheets } from './useSheets.ts';

/** One pupil across the weeks. Its `id` is their class's, a dot, and their name. */
export default function PupilScreen({ id }: { id: string }): ReactElement {
  const text = useListText();
  const [classId = ''] = id.split('.');
  const sheets = useSheets();
  const register = useRegister(sheets, classId);
  const { pupils, names } = register;
  const corrections = useRecord(classes, classId)?.corrections ?? [];
  const classOf = useClassOf();
  /** The one result whose name is being corrected, or all of them. */
  const [asked, setAsked] = useState<Row | 'all'>();

  const pupil = pupils.find(({ key }) => addressOfPupil(classId, key) === `#/pupil/${id}`);
  if (!pupil) return <ClassPage id={classId} sheets={sheets} />;
  const { key, name, rows, score } = pupil;
  const isAbout = (each: Correction): boolean => names.about(each) === key;
  const isFrom = ({ from, handIn }: Correction): boolean => !!handIn && pupilOf(from!) === key;
  const figures = figuresOf(register.sheets, rows);

  function rename(to: string): void {
    if (asked !== 'all')
      return correct(classId, ...asked!.ids.map((handIn) => ({ from: name, to, handIn })));
    correct(classId, { from: name, to });
    location.replace(addressOfPupil(classId, pupilOf(to)));
  }

  async function remove(): Promise<void> {
    changeClass(classId, () => ({ corrections: corrections.filter((each) => !isAbout(each)) }));
    location.replace(`#/results/${classId}`);
    await deleteHandIns(rows.flatMap(({ ids }) => ids));
  }

  return (
    <ResultsPage
      title={name}
      up={[`#/results/${classId}`, text.handedIn]}
      facts={[
        ...classOf({ classId, title: name }),
        text.resultCount({ count: rows.length }),
        ...(score === undefined ? [] : [`${text.score}: ${score}%`]),
      ]}
      table={() => pupilTable(pupil, text)}
      tools={
        <>
          <button className="button plain" onClick={() => setAsked('all')}>
            {text.correctName}
          </button>
          <AskFirst label={text.remove} question={text.askDeletePupil({ name })} onYes={remove} />
        </>
      }
    >
      <Corrections
        classId={classId}
        shown={corrections.filter((each) => each.from && (isAbout(each) || isFrom(each)))}
      />
      <div className="columns">
        <Progress pupil={pupil} sheets={register.sheets} onDisown={setAsked} />
        <div className="stack">
          <MissedWords figures={figures} whom={{ classId, pupil: name }} name={name} />
          <Misspellings figures={figures} />
        </div>
      </div>
      {asked && (
        <AskName
          title={asked === 'all' ? text.correctName : text.whoseResult}
          name={name}
          others={pupils.filter((each) => each !== pupil)}
          onName={rename}
          onClose={() => setAsked(undefined)}
        />
      )}
    </ResultsPage>
  );
}
