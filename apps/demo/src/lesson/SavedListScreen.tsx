import { useState, type ReactElement } from 'react';
import { DeadEnd } from '../app/DeadEnd.tsx';
import { useText } from '../language/useText.ts';
import { lists } from '../lists/lists.ts';
import { Lesson } from './Lesson.tsx';

export default function SavedListScreen({ id }: { id: string }): ReactElement {
  const text = useText();
  const [list] = useState(() => lists.get(id));
  return list ? <Lesson list={list} /> : <DeadEnd message={text.notFound} />;
}
