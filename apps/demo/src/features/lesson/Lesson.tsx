import { HangmanQuiz } from '@hangman-kit/ui';
import { useState, type ReactElement } from 'react';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { Page } from '../../controls/Page.tsx';
import { labelOf } from '../../data/entries.ts';
import type { Entry, List } from '../../data/listSchema.ts';
import { pictures } from '../../game/pictures.ts';
import { useBoardSettings } from '../../game/useBoardSettings.tsx';
import { usePageText } from '../../language/usePageText.ts';
import { ComingBack } from './ComingBack.tsx';
import { KeepResults } from './KeepResults.tsx';
import { isBegun, useLesson } from './useLesson.ts';

/** Plays each word of a list once, then shows the results. */
export function Lesson({ list }: { list: List }): ReactElement {
  const text = usePageText();
  const { options, runId, restart } = useLesson(list);
  const { state } = options;
  // On a shared computer, what is here may be the last pupil's.
  const round = [runId, state?.practice, state?.entry].join();
  const [resumedRound] = useState(isBegun(state) && round);

  return (
    <Page
      layout="game"
      title={state?.isDone ? `${text.game.results}: ${list.title}` : list.title}
      heading={
        <span className="chip">
          <bdi>{list.title}</bdi>
        </span>
      }
    >
      <HangmanQuiz
        {...useBoardSettings(list.language)}
        {...options}
        picture={pictures[list.picture]}
        {...(list.lowerCase && { lowerCase: true })}
        hintMode="shown"
        renderEnd={({ entry, before, after }) =>
          entry &&
          isCrowdedOut(entry, [before, entry.word, after].join('')) && (
            <b lang={list.language}>{labelOf(entry)}</b>
          )
        }
        renderResults={(quiz) => (
          <>
            <ComingBack runId={runId} />
            <KeepResults {...{ list, quiz, runId }} />
          </>
        )}
      >
        {!state?.isDone && !state?.isWaiting && (
          <AskFirst
            className="hm-button"
            label={text.game.restart}
            question={isBegun(state) ? text.game.askRestart : undefined}
            onYes={restart}
          />
        )}
      </HangmanQuiz>
      {resumedRound === round && !state?.isDone && <p className="aside">{text.resumed}</p>}
    </Page>
  );
}

/** Whether an example has taken the place of an article, which is part of what is to be learnt. */
function isCrowdedOut(entry: Entry, shown: string): boolean {
  const squeezed = (text: string): string => text.toLowerCase().replaceAll(' ', '');
  return !squeezed(shown).includes(squeezed(labelOf(entry)));
}
