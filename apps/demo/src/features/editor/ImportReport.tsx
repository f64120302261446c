import { useRef, type ReactElement } from 'react';
import { useListText } from '../../language/useListText.ts';
import { questionsFor, type Question } from './questions.ts';
import { ReadingControls } from './ReadingControls.tsx';
import type { Editing, Import } from './useDraft.ts';
import type { Importer } from './useImport.ts';

const ERRORS = {
  empty: 'errorEmpty',
  encoding: 'errorEncoding',
  format: 'errorFormat',
  'too-large': 'errorTooLarge',
} as const;

interface ImportReportProps extends Pick<Editing, 'draft' | 'change'>, Pick<Importer, 'reread'> {
  latest: Import;
}

/** What the latest import could not settle by itself, and what it left out. */
export function ImportReport({ latest, draft, change, reread }: ImportReportProps): ReactElement {
  const text = useListText();
  const panel = useRef<HTMLElement>(null);
  const { source, report, error, encodings, settled } = latest;
  const questions = report ? questionsFor(report, draft.rows, settled, text) : [];

  function answer({ id, doubt, line, assumed }: Question, isYes: boolean): void {
    // The button is about to leave the page.
    panel.current?.focus({ preventScroll: true });
    if (doubt.options && isYes !== assumed) {
      const isOtherSheet = doubt.kind === 'sheet';
      return reread({ ...(!isOtherSheet && source.options), ...doubt.options }, id);
    }
    const rows = doubt.options
      ? draft.rows
      : draft.rows.map((row) =>
          row.line === line ? { ...row, isLeftOut: !isYes, isEdited: true } : row,
        );
    change({ rows }, { latest: { ...latest, settled: [...settled, id] } });
  }

  return (
    <section ref={panel} tabIndex={-1}>
      {error && (
        <p className="notice warning" role="alert">
          {error.line ? text.errorJson({ line: error.line }) : text[ERRORS[error.code]]}
        </p>
      )}
      {encodings && (
        <div className="row" role="group" aria-label={text.encoding}>
          {encodings.map(({ encoding, sample }) => (
            <button
              key={encoding}
              className="button sample"
              aria-pressed={encoding === source.options.encoding}
              onClick={() => reread({ encoding })}
            >
              <bdi>{sample}</bdi>
              <small>{encoding}</small>
            </button>
          ))}
        </div>
      )}
      <div className="stack tight" aria-live="polite">
        {questions.map((question) => (
          <div key={question.id} className="notice row" role="group" aria-label={question.text}>
            <p>{question.text}</p>
            <div className="row">
              {[true, false].map((isYes) => (
                <button
                  key={String(isYes)}
                  className="button"
                  onClick={() => answer(question, isYes)}
                >
                  {isYes ? text.yes : text.no}
                </button>
              ))}
            </div>
          </div>
        ))}
        {!!report?.unusedColumns.length && (
          <p className="quiet">
            {text.unusedColumns({
              columns: some(report.unusedColumns.map((column) => column + 1)),
            })}
          </p>
        )}
        {!!report?.unusedSheets.length && (
          <p className="quiet">{text.unusedSheets({ sheets: some(report.unusedSheets) })}</p>
        )}
      </div>
      {(report || error?.code === 'empty') && (
        <ReadingControls options={source.options} report={report} onChange={reread} />
      )}
    </section>
  );
}

function some(items: (string | number)[]): string {
  return items.slice(0, 12).join(', ') + (items.length > 12 ? ', …' : '');
}
