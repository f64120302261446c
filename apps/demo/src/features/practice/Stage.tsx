import { useRef, type ReactElement } from 'react';
import { IconButton } from '../../controls/Icon.tsx';
import { labelOf } from '../../data/entries.ts';
import { changeLearner, keyOfWord } from '../../data/keptWords.ts';
import type { KeptWord } from '../../data/learners.ts';
import { useToday } from '../../data/useToday.ts';
import { DIGITS } from '../../language/numbers.ts';
import { usePageText } from '../../language/usePageText.ts';

const DAY_FORMAT = { ...DIGITS, day: 'numeric', month: 'short', timeZone: 'UTC' } as const;

interface StageProps {
  /** The learner's. */
  id: string;
  title: string;
  words: KeptWord[];
}

/** The words that are new, being learnt or known, each with its next day. */
export function Stage({ id, title, words }: StageProps): ReactElement {
  const text = usePageText();
  const today = useToday();
  const heading = useRef<HTMLHeadingElement>(null);

  function drop(key: string): void {
    heading.current?.focus({ preventScroll: true });
    changeLearner(id, (now) => ({ words: now.words.filter((word) => keyOfWord(word) !== key) }));
  }

  return (
    <section className="stage">
      <h2 ref={heading} tabIndex={-1}>
        {title} <span className="quiet">{words.length}</span>
      </h2>
      {words.length > 0 && (
        <ul>
          {words.map((word) => (
            <li key={keyOfWord(word)}>
              <div>
                <bdi className="word" lang={word.language}>
                  {labelOf(word.entry)}
                </bdi>{' '}
                <bdi className="quiet">{word.entry.hint}</bdi>
              </div>
              <small data-due={word.due <= today || undefined}>
                {word.due <= today
                  ? text.dueToday
                  : text.dueOn({
                      date: new Date(word.due).toLocaleDateString(text.game.locale, DAY_FORMAT),
                    })}
              </small>
              <IconButton
                icon="bin"
                label={`${text.dropWord}: ${labelOf(word.entry)}`}
                onClick={() => drop(keyOfWord(word))}
              />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
