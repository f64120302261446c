import type { ReactElement } from 'react';
import { useShelf } from '../../data/shelf.ts';
import { isolate } from '../../language/isolate.ts';
import { useListText } from '../../language/useListText.ts';
import { titleOf } from './describe.ts';

/** Names each result that the browser has refused, on every screen, until it is stored. It cannot be closed. */
export default function Unstored(): ReactElement {
  const text = useListText();
  const names = new Map<string, string[]>();
  for (const handIn of useShelf().waiting) {
    const title = titleOf(handIn, text);
    names.set(title, [...(names.get(title) ?? []), isolate(handIn.name)]);
  }
  return (
    <div className="notice warning" role="alert">
      <p>{text.resultsWait}</p>
      {[...names].map(([title, own]) => (
        <p key={title}>
          <b>{`${isolate(title)}: `}</b>
          {own.join(', ')}
        </p>
      ))}
    </div>
  );
}
