import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { lists } from '../../data/lists.ts';
import { useRecord } from '../../data/useRecord.ts';
import { Lesson } from './Lesson.tsx';

export default function SavedListScreen({ id }: { id: string }): ReactElement {
  const list = useRecord(lists, id);
  return list ? <Lesson list={list} /> : <DeadEnd />;
}
