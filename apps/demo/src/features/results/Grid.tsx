import { useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../../controls/Icon.tsx';
import { useListText } from '../../language/useListText.ts';
import './grid.css';

/** A browser takes about half a second to lay out this many. */
const MOST_CELLS = 6000;

export interface GridRow {
  key: string;
  name: ReactNode;
  /** What it is sorted by, and what is shown of that. */
  score: [value: number | undefined, shown: string];
  isLater?: boolean;
  cells: () => ReactNode;
}

interface GridProps {
  headings: ReactNode[];
  /** In the order of their names. */
  rows: GridRow[];
  /** Turns the headings on their side, so that many fit. */
  isDense: boolean;
  /** Opens on the last column, which is the latest. */
  startsAtEnd?: boolean;
}

function scrollToEnd(grid: HTMLElement | null): void {
  grid?.scrollTo({ left: grid.scrollWidth * (document.dir === 'rtl' ? -1 : 1) });
}

/** Pupils by anything. It scrolls both ways under its names, its scores and its headings. */
export function Grid({ headings, rows, isDense, startsAtEnd }: GridProps): ReactElement {
  const text = useListText();
  const [{ by, isReversed }, setOrder] = useState({ by: 'pupil', isReversed: false });
  const [showsAll, setShowsAll] = useState(false);
  const direction = isReversed ? -1 : 1;
  const rankOf = ({ score: [value = -1] }: GridRow): number => value * direction;
  const byName = isReversed ? reversePupils(rows) : rows;
  const sorted = by === 'score' ? rows.toSorted((a, b) => rankOf(a) - rankOf(b)) : byName;
  const shown = showsAll ? sorted : sorted.slice(0, Math.max(35, MOST_CELLS / headings.length));

  return (
    <>
      <div
        ref={startsAtEnd ? scrollToEnd : undefined}
        className="class-table"
        role="region"
        aria-label={text.game.results}
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
        tabIndex={0}
        data-dense={isDense || undefined}
        style={{ '--columns': headings.length } as CSSProperties}
      >
        <table>
          <thead>
            <tr>
              {(['pupil', 'score'] as const).map((each) => (
                <th
                  key={each}
                  scope="col"
                  aria-sort={each !== by ? undefined : isReversed ? 'descending' : 'ascending'}
                >
                  <button
                    data-repeats
                    onClick={() => setOrder({ by: each, isReversed: each === by && !isReversed })}
                  >
                    {text[each]}
                    <Icon name={each === by && isReversed ? 'down' : 'up'} />
                  </button>
                </th>
              ))}
              {headings.map((heading, place) =>
                heading ? (
                  <th key={place} scope="col">
                    {heading}
                  </th>
                ) : (
                  <td key={place} />
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ key, name, score, isLater, cells }) => (
              <tr key={key} data-later={isLater || undefined}>
                <th scope="row">{name}</th>
                <td className="total">{score[1]}</td>
                {cells()}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {shown.length < rows.length && (
        <button className="button more" onClick={() => setShowsAll(true)}>
          {text.showAll({ count: rows.length })}
        </button>
      )}
    </>
  );
}

/** A pupil's later attempts stay under their first. */
function reversePupils(rows: GridRow[]): GridRow[] {
  const groups: GridRow[][] = [];
  for (const row of rows) {
    if (!row.isLater) groups.push([]);
    groups.at(-1)!.push(row);
  }
  return groups.reverse().flat();
}
