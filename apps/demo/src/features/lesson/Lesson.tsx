import { HangmanQuiz } from '@hangman-kit/ui';
import { useState, type ReactElement } from 'react';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { Page } from '../../controls/Page.tsx';
import type { List } from '../../data/listSchema.ts';
import { pictures } from '../../game/pictures.ts';
import { useBoardSettings } from '../../game/useBoardSettings.tsx';
import { usePageText } from '../../language/usePageText.ts';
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
        renderResults={(quiz) => <KeepResults {...{ list, quiz, runId }} />}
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
