import type { ReactElement, RefObject } from 'react';
import { useListText } from '../../language/useListText.ts';
import type { Question } from './questionsFor.ts';
import { withEdit } from './rows.ts';
import { optionsForSheet, withSettled } from './sources.ts';
import type { Editing } from './useDraft.ts';
import type { Importer } from './useImport.ts';

interface QuestionsProps extends Pick<Editing, 'change'>, Pick<Importer, 'reread'> {
  questions: Question[];
  /** Whether Save has pointed to them. */
  areInTheWay: boolean;
  ref: RefObject<HTMLDivElement | null>;
}

/** What the reader could not settle by itself. */
export function Questions(props: QuestionsProps): ReactElement {
  const { questions, areInTheWay, change, reread, ref } = props;
  const text = useListText();

  function answer(
    { id, source, doubt: { kind, options }, row, assumed }: Question,
    isYes: boolean,
  ): void {
    // The button is about to leave the page.
    ref.current?.focus({ preventScroll: true });
    if (options && isYes !== assumed) {
      const base = kind === 'sheet' ? optionsForSheet(source, options.sheet!) : source.options;
      return reread(source, { ...base, ...options }, id);
    }
    change((draft) => ({
      ...withSettled(draft, source.id, id),
      rows: options ? draft.rows : withEdit(draft.rows, row!.id, { isLeftOut: !isYes }),
    }));
  }

  return (
    <div ref={ref} className="stack tight questions" tabIndex={-1} aria-live="polite">
      {areInTheWay && questions.length > 0 && <p className="notice warning">{text.answerFirst}</p>}
      {questions.map((question) => (
        <div
          key={question.source.id + question.id}
          className="notice row"
          role="group"
          aria-label={question.text}
        >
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
    </div>
  );
}
