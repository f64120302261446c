import { useState, type ReactElement } from 'react';
import { Select } from '../../controls/Select.tsx';
import type { Outcome, Source } from '../../data/sourceSchema.ts';
import { useListText, type ListText } from '../../language/useListText.ts';
import { ReadingControls } from './ReadingControls.tsx';
import type { Importer } from './useImport.ts';

const ERRORS = {
  empty: 'errorEmpty',
  encoding: 'errorEncoding',
  format: 'errorFormat',
  'too-large': 'errorTooLarge',
} as const;

interface ImportReportProps extends Pick<Importer, 'reread'> {
  sources: Source[];
}

/** What went wrong with an import, what it left out, and how it is read. The latest, at first. */
export function ImportReport({ sources, reread }: ImportReportProps): ReactElement {
  const text = useListText();
  const [chosen, setChosen] = useState<string>();
  const source = sources.find(({ id }) => id === chosen) ?? sources.at(-1)!;
  const { report, error, encodings } = source.outcome;
  const { unusedColumns = [], unusedSheets = [], repairedLines = [] } = report ?? {};
  const notes = [
    unusedColumns.length &&
      text.unusedColumns({ columns: some(unusedColumns.map((at) => at + 1)) }),
    unusedSheets.length && text.unusedSheets({ sheets: some(unusedSheets) }),
    repairedLines.length && text.repaired({ lines: some(repairedLines) }),
  ].filter(Boolean);

  return (
    <section>
      {error && (
        <p className="notice warning" role="alert">
          {explain(error, text)}
        </p>
      )}
      {encodings && (
        <div className="row" role="group" aria-label={text.encoding}>
          {encodings.map(({ encoding, sample }) => (
            <button
              key={encoding}
              className="button sample"
              aria-pressed={encoding === source.options.encoding}
              onClick={() => reread(source, { encoding })}
            >
              <bdi>{sample}</bdi>
              <small>{encoding}</small>
            </button>
          ))}
        </div>
      )}
      {notes.length > 0 && <p className="quiet">{notes.join(' ')}</p>}
      {(report || error?.code === 'empty' || sources.length > 1) && (
        <details>
          <summary>{text.adjust}</summary>
          {sources.length > 1 && (
            <Select
              label={text.words}
              options={sources.map(({ id, name }) => ({ value: id, label: name }))}
              value={source.id}
              onChange={setChosen}
            />
          )}
          <ReadingControls source={source} onChange={(options) => reread(source, options)} />
        </details>
      )}
    </section>
  );
}

function explain({ code, line, format }: NonNullable<Outcome['error']>, text: ListText): string {
  if (format) return text.errorNamedFormat({ format });
  return line ? text.errorJson({ line }) : text[ERRORS[code]];
}

function some(items: (string | number)[]): string {
  return items.slice(0, 12).join(', ') + (items.length > 12 ? ', …' : '');
}
