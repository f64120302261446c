import { useMemo } from 'react';
import { useClassNames } from '../../controls/ClassSelect.tsx';
import { assignments } from '../../data/assignments.ts';
import { classes, FIRST_CLASS, NEW_CLASS } from '../../data/classes.ts';
import { lists } from '../../data/lists.ts';
import { useShelf } from '../../data/shelf.ts';
import { useRecord, useRecords } from '../../data/useRecord.ts';
import { useText } from '../../language/useText.ts';
import { registerOf, type Register } from './registerOf.ts';
import { sheetsOf, type Sheet } from './sheetsOf.ts';

export function useSheets(): Sheet[] {
  const { all } = useShelf();
  const known = useRecords(assignments);
  const [saved, named] = [useRecords(lists), useRecords(classes)];
  return useMemo(() => {
    const ids = new Set(named.map(([id]) => id));
    return sheetsOf(all, known, new Map(saved)).map((sheet) =>
      ids.has(sheet.classId) ? sheet : { ...sheet, classId: FIRST_CLASS },
    );
  }, [all, known, saved, named]);
}

/** A class, with those of its assignments that have results, and any that is `shown` without. */
export function useRegister(sheets: Sheet[], classId: string, shown?: Sheet): Register {
  const { locale } = useText().game;
  const { corrections } = useRecord(classes, classId) ?? NEW_CLASS;
  return useMemo(() => {
    // Friends who answer a challenge are nobody's pupils.
    if (shown && !shown.title) return registerOf([shown], [], locale);
    const isOwn = (sheet: Sheet): boolean =>
      sheet === shown || (sheet.classId === classId && !!sheet.title && sheet.handIns.length > 0);
    return registerOf(sheets.filter(isOwn), corrections, locale);
  }, [sheets, classId, shown, corrections, locale]);
}

/** Gives the name of something's class, for a teacher who has more than one. */
export function useClassOf(): (of: { classId: string; title: string }) => string[] {
  const all = useClassNames();
  return ({ classId, title }) =>
    all.flatMap(({ value, label }) => (title && all.length > 1 && value === classId ? label : []));
}
