import * as alphabets from '@hangman-kit/core/alphabets';
import { useEffect, useState, type ReactElement } from 'react';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { focusHeading } from '../../controls/focusHeading.ts';
import { Page } from '../../controls/Page.tsx';
import type { List } from '../../data/listSchema.ts';
import { countFound } from '../../data/marks.ts';
import { Board } from '../../game/Board.tsx';
import { Ending } from '../../game/Ending.tsx';
import { pictures } from '../../game/pictures.ts';
import { giveUpTool } from '../../game/roundTools.ts';
import { usePageText } from '../../language/usePageText.ts';
import { Clock } from './Clock.tsx';
import './lesson.css';
import { LessonResults } from './LessonResults.tsx';
import { useLesson } from './useLesson.ts';

/** Plays each word of a list once, then shows the results. */
export function Lesson({ list }: { list: List }): ReactElement {
  const text = usePageText();
  const lesson = useLesson(list);
  const { index, total, results, isDone, isPractice, secondsLeft, roundId, answer } = lesson;
  // On a shared computer, what is here may be the last pupil's.
  const [resumedRound] = useState(lesson.isBegun && roundId);

  // The board and the results replace each other, and would take focus with them.
  useEffect(() => {
    if (document.activeElement === document.body) focusHeading();
  }, [isDone]);

  if (isDone) return <LessonResults list={list} lesson={lesson} />;

  const position = text.game.progress(index + 1, total);
  const lost = secondsLeft === 0 ? text.game.timeUp : text.game.lost;
  const restart = { label: text.game.restart, question: text.confirmRestart };

  return (
    <Page
      layout="game"
      title={list.title}
      heading={
        <span className="chip">
          <bdi>{isPractice ? text.game.practice : list.title}</bdi>
          <small>{` · ${position}`}</small>
        </span>
      }
    >
      <Board
        game={lesson}
        alphabet={alphabets[list.language]}
        roundId={roundId}
        picture={pictures[list.picture]}
        hintMode="shown"
        messages={{ start: `${position}. ${text.game.start}`, lost }}
        badge={
          secondsLeft !== null && (
            <Clock
              key={`clock ${roundId}`}
              secondsLeft={secondsLeft}
              limit={list.seconds}
              isRunning={!answer}
            />
          )
        }
        tools={[
          giveUpTool(lesson, text),
          { icon: 'again', ...restart, action: lesson.restart, isOff: !lesson.isBegun },
        ]}
        ending={
          <Ending
            view={lesson}
            headline={lesson.status === 'lost' ? lost : undefined}
            note={!isPractice && text.game.score(countFound(results), results.length)}
          >
            <button className="button primary" onClick={lesson.next}>
              {index + 1 === total ? text.game.results : text.game.next}
            </button>
          </Ending>
        }
      />
      {resumedRound === roundId && (
        <div className="aside row">
          <span>{text.resumed}</span>
          <AskFirst label={text.notYou} question={text.confirmRestart} onYes={lesson.restart} />
        </div>
      )}
    </Page>
  );
}
