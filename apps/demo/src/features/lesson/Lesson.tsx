import { HangmanQuiz } from '@hangman-kit/ui';
import { useState, type ReactElement } from 'react';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { Page } from '../../controls/Page.tsx';
import type { SharedList } from '../../data/assignmentSchema.ts';
import { labelOf } from '../../data/entries.ts';
import { claimRun } from '../../data/keptWords.ts';
import type { Entry } from '../../data/listSchema.ts';
import { HandIn } from '../../game/HandIn.tsx';
import { pictures } from '../../game/pictures.ts';
import { useBoardSettings } from '../../game/useBoardSettings.tsx';
import { usePageText } from '../../language/usePageText.ts';
import { ComingBack } from './ComingBack.tsx';
import { KeepResults } from './KeepResults.tsx';
import { isBegun, useLesson } from './useLesson.ts';

/** Plays each word of a list once, then shows the results. */
export function Lesson({ list }: { list: SharedList }): ReactElement {
  const text = usePageText();
  const { options, play, sign, restart } = useLesson(list);
  const { state } = options;
  // On a shared computer, what is here may be the last pupil's.
  const round = [play.id, state?.practice, state?.entry].join();
  const [resumedRound] = useState(isBegun(state) && round);

  // It is the first pass that is handed in, during practice too.
  const handIn = state && (
    <HandIn
      label={text.handIn}
      list={list}
      play={play}
      marks={state.results.toSorted((a, b) => a.entry - b.entry)}
      isPrimary={state.isDone}
      onSign={(name, earlier) => {
        claimRun(play.id, name, earlier);
        sign(name);
      }}
    />
  );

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
            <ComingBack runId={play.id} />
            {handIn}
            <KeepResults {...{ list, quiz }} />
          </>
        )}
      >
        {state?.practice && !state.isDone && handIn}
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
