import type { ReactElement } from 'react';
import { AssignmentPage } from './AssignmentPage.tsx';
import { ClassPage } from './ClassPage.tsx';
import { useSheets } from './useSheets.ts';

/** The assignment or the class that has this id. */
export default function ResultsScreen({ id }: { id: string }): ReactElement {
  const sheets = useSheets();
  const sheet = sheets.find((each) => each.id === id);
  return sheet ? <AssignmentPage {...{ sheet, sheets }} /> : <ClassPage {...{ id, sheets }} />;
}
