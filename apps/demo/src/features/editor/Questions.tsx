import type { ReactElement, RefObject } from 'react';
import { useListText } from '../../language/useListText.ts';
import { withAnswer, wordingOf, type NotationQuestion } from './notationQuestions.ts';
import type { Question } from './questionsFor.ts';
import { withEdit } from './rows.ts';
import { optionsForSheet, withSettled } from './sources.ts';
import type { Editing } from './useDraft.ts';
import type { Importer } from './useImport.ts';

interface QuestionsProps extends Pick<Editing, 'draft' | 'change'>, Pick<Importer, 'reread'> {
  questions: Question[];
  onNotation: NotationQuestion[];
  /** Whether Save has pointed to them. */
  areInTheWay: boolean;
  ref: RefObject<HTMLDivElement | null>;
}

/** What the reader could not settle by itself, and the ways to read a row that are never assumed. */
export function Questions(props: QuestionsProps): ReactElement {
  const { questions, onNotation, areInTheWay, draft, change, reread, ref } = props;
  const text = useListText();

  function answer(
    { id, source, doubt: { kind, options }, row, assumed }: Question,
    isYes: boolean,
  ): void {
    if (options && isYes !== assumed) {
      const base = kind === 'sheet' ? optionsForSheet(source, options.sheet!) : source.options;
      return reread(source, { ...base, ...options }, id);
    }
    change((now) => ({
      ...withSettled(now, source.id, id),
      rows: options ? now.rows : withEdit(now.rows, row!.id, { isLeftOut: !isYes }),
    }));
  }

  const asked = [
    ...questions.map((question) => ({
      key: question.source.id + question.id,
      wording: question.text,
      settle: (isYes: boolean) => answer(question, isYes),
    })),
    ...onNotation.map((question) => ({
      key: question.kind,
      wording: wordingOf(question, draft, text),
      settle: (isYes: boolean) => change((now) => withAnswer(now, question.kind, isYes)),
    })),
  ];

  return (
    <div ref={ref} className="stack tight questions" tabIndex={-1} aria-live="polite">
      {areInTheWay && asked.length > 0 && <p className="notice warning">{text.answerFirst}</p>}
      {asked.map(({ key, wording, settle }) => (
        <div key={key} className="notice row" role="group" aria-label={wording}>
          <p>{wording}</p>
          <div className="row">
            {[true, false].map((isYes) => (
              <button
                key={String(isYes)}
                className="button"
                onClick={() => {
                  // The button is about to leave the page.
                  ref.current?.focus({ preventScroll: true });
                  settle(isYes);
                }}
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
