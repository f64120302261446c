import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { lists } from '../../data/lists.ts';
import { useRecord } from '../../data/useRecord.ts';
import { useText } from '../../language/useText.ts';
import { Lesson } from './Lesson.tsx';

export default function SavedListScreen({ id }: { id: string }): ReactElement {
  const text = useText();
  const list = useRecord(lists, id);
  return list ? <Lesson list={list} /> : <DeadEnd message={text.notFound} />;
}
