import type { ReactElement } from 'react';
import { detailsOf } from '../../data/entries.ts';
import type { Entry } from '../../data/listSchema.ts';
import { isolate } from '../../language/isolate.ts';
import { useListText } from '../../language/useListText.ts';

/** A row that is more than its word, with the part that a pupil has to find picked out. */
export function AsPlayed(entry: Entry): ReactElement | undefined {
  const text = useListText();
  const { word, accept } = entry;
  if (word.length > 200) return;
  const { before, after } = detailsOf(entry);
  if (!before && !after && !accept) return;
  return (
    <p className="as-played">
      <bdi>
        {before} <b>{word}</b> {after}
      </bdi>
      {accept && ` · ${text.alsoRight({ words: isolate(accept.join(', ')) })}`}
    </p>
  );
}
