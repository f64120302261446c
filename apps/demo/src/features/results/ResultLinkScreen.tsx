import { useEffect, useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import type { LinkError } from '../../data/codes.ts';
import { useListText } from '../../language/useListText.ts';
import { takeIn } from './takeIn.ts';

/** Stores a result link, and gives way to its table: a reload must not bring back a deleted result. */
export default function ResultLinkScreen({ id }: { id: string }): ReactElement {
  const text = useListText();
  const [fault, setFault] = useState<LinkError['code']>();
  useEffect(() => {
    void takeIn(`#/result/${id}`).then(({ bookIds: [bookId], damaged }) =>
      bookId ? location.replace(`#/results/${bookId}`) : setFault(damaged[0]!.code),
    );
  }, [id]);
  return fault ? <DeadEnd message={text[fault]} /> : <div className="busy" />;
}
