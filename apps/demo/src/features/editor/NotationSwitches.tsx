import type { ReactElement } from 'react';
import { Toggle } from '../../controls/Toggle.tsx';
import { useListText } from '../../language/useListText.ts';
import { withAnswer, wordingOf, type NotationQuestion } from './notationQuestions.ts';
import type { Editing } from './useDraft.ts';

interface NotationSwitchesProps extends Pick<Editing, 'draft' | 'change'> {
  answered: NotationQuestion[];
}

/** The answers that have been given about articles, brackets and slashes, so that they can be changed. */
export function NotationSwitches({
  answered,
  draft,
  change,
}: NotationSwitchesProps): ReactElement | false {
  const text = useListText();
  return (
    answered.length > 0 && (
      <section className="quiet">
        {answered.map((question) => (
          <Toggle
            key={question.kind}
            label={wordingOf(question, draft, text)}
            value={question.answer!}
            onChange={(isYes) => change((now) => withAnswer(now, question.kind, isYes))}
          />
        ))}
      </section>
    )
  );
}
