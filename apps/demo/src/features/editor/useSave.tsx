import { useState, type ReactNode } from 'react';
import { mendingOf } from '../../data/assignments.ts';
import type { List } from '../../data/listSchema.ts';
import type { Respelling } from '../../data/matchWords.ts';
import { hasHandIns } from '../../data/shelf.ts';
import { useListText } from '../../language/useListText.ts';
import { AskTypo } from './AskTypo.tsx';
import { listOf, saveDraft } from './saveDraft.ts';
import { SaveFailure } from './SaveFailure.tsx';
import type { Editing } from './useDraft.ts';

/** Saves the draft and leads to its Share screen, or else has a question or a failure to show. */
export function useSave({ id, draft, current }: Editing): [save: () => void, shown: ReactNode] {
  const text = useListText();
  const [inDoubt, setInDoubt] = useState<Respelling[]>();
  const [failure, setFailure] = useState({ count: 0, hasOtherWords: false });
  const latest = (): List => listOf(id, current(), text.untitled);

  function store(hasOtherWords: boolean): void {
    setInDoubt(undefined);
    if (saveDraft(id, latest(), { hasOtherWords })) location.hash = `/share/${id}`;
    else setFailure(({ count }) => ({ count: count + 1, hasOtherWords }));
  }

  async function save(): Promise<void> {
    const [respellings, assignmentIds] = mendingOf(id, latest());
    if (respellings.length && (await hasHandIns(assignmentIds))) setInDoubt(respellings);
    else store(false);
  }

  return [
    () => void save(),
    <>
      {failure.count > 0 && (
        <SaveFailure
          key={failure.count}
          id={id}
          list={listOf(id, draft, text.untitled)}
          hasOtherWords={failure.hasOtherWords}
        />
      )}
      {inDoubt && (
        <AskTypo
          respellings={inDoubt}
          onAnswer={(isTypo) => store(!isTypo)}
          onClose={() => setInDoubt(undefined)}
        />
      )}
    </>,
  ];
}
