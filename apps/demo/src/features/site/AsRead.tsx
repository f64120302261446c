import type { ReactElement } from 'react';
import { useListText } from '../../language/useListText.ts';
import type { Typed } from './readTyped.ts';

const MOST_NAMED = 12;
const REASONS = {
  duplicate: 'duplicate',
  'nothing-to-guess': 'nothingToGuess',
  'too-long': 'tooLong',
} as const;

function Some({ items }: { items: string[] }): ReactElement {
  return (
    <>
      {items.slice(0, MOST_NAMED).map((item, place) => (
        <span key={place}>
          {place > 0 && ' · '}
          <bdi>{item}</bdi>
        </span>
      ))}
      {items.length > MOST_NAMED && ' …'}
    </>
  );
}

/** The words that will be played, and the lines that will not. */
export function AsRead({ words, skipped, headings, isTooLarge }: Typed): ReactElement {
  const text = useListText();
  const leftOut = [
    ...headings.map((heading) => heading.text),
    ...skipped.map((line) => `${line.text.slice(0, 40)} (${text[REASONS[line.reason]]})`),
  ];
  return (
    <div className="as-read quiet">
      <p className={words.length ? undefined : 'notice warning'}>
        <span aria-live="polite">
          {words.length
            ? `${text.wordCount({ count: words.length })}: `
            : text[isTooLarge ? 'errorTooLarge' : 'errorEmpty']}
        </span>
        <Some items={words.map(({ word }) => word)} />
      </p>
      <p className="left-out" aria-live="polite">
        {leftOut.length > 0 && `${text.leftOut}: `}
        <Some items={leftOut} />
      </p>
    </div>
  );
}
