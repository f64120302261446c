import { useEffect, useState, type ReactElement } from 'react';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { drafts } from '../../data/drafts.ts';
import { lists } from '../../data/lists.ts';
import { LONGEST_STEM } from '../../data/listSchema.ts';
import { newId } from '../../data/newId.ts';
import { useRecord } from '../../data/useRecord.ts';
import type { Language } from '../../language/languages.ts';
import { useListText } from '../../language/useListText.ts';
import { reversed } from './reversed.ts';

/** Makes a copy of a list the other way round, and gives way to its editor, where it is checked and saved. */
export default function ReverseScreen({ id }: { id: string }): ReactElement | null {
  const text = useListText();
  const list = useRecord(lists, id);
  const [ownId] = useState(newId);
  const title = text.reversedOf({ name: list?.title.slice(0, LONGEST_STEM) ?? '' });
  const { locale } = text.game;

  useEffect(() => {
    if (!list) return;
    drafts.set(ownId, reversed(list, title, locale as Language));
    location.replace(`#/edit/${ownId}`);
  }, [list, ownId, title, locale]);

  return list ? null : <DeadEnd />;
}
