import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { OpenLink } from '../../game/OpenLink.tsx';
import { Lesson } from './Lesson.tsx';

export default function SharedListScreen({ id }: { id: string }): ReactElement {
  return <OpenLink code={id}>{(list) => <Lesson list={list} />}</OpenLink>;
}
