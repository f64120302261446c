import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { useSharedList } from '../../data/useSharedList.ts';
import { Lesson } from './Lesson.tsx';

export default function SavedListScreen({ id }: { id: string }): ReactElement {
  const [list] = useSharedList(id);
  return list ? <Lesson list={list} /> : <DeadEnd />;
}
