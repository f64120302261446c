import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { focusHeading } from '../app/focusHeading.ts';
import { Page } from '../app/Page.tsx';
import { alphabets } from '../language/languages.ts';
import { useText } from '../language/useText.ts';
import type { List } from '../lists/lists.ts';
import { Board } from '../play/Board.tsx';
import { pictures } from '../play/pictures.ts';
import { useRound } from '../play/useRound.ts';
import { fingerprint } from '../storage/fingerprint.ts';
import { LessonResults } from './LessonResults.tsx';
import { beginRun, lessons, type Progress } from './progress.ts';

/** Plays each word of a list once, then shows the results. */
export function Lesson({ list }: { list: List }): ReactElement {
  const id = useMemo(
    () =>
      fingerprint(
        JSON.stringify([
          list.language,
          list.shuffle,
          list.words.map(({ word, hint }) => [word, hint]),
        ]),
      ),
    [list],
  );
  const [progress, setProgress] = useState(() => lessons.get(id) ?? beginRun(list));
  useEffect(() => lessons.set(id, progress), [id, progress]);

  // The board and the results replace each other, and would take focus with them.
  const isOver = progress.outcomes.length >= progress.order.length;
  useEffect(() => {
    if (document.activeElement === document.body) focusHeading();
  }, [isOver]);

  return isOver ? (
    <LessonResults {...{ list, progress, setProgress }} />
  ) : (
    <LessonRound {...{ id, list, progress, setProgress }} />
  );
}

interface LessonRoundProps {
  id: string;
  list: List;
  progress: Progress;
  setProgress: (progress: Progress) => void;
}

function LessonRound({ id, list, progress, setProgress }: LessonRoundProps): ReactElement {
  const text = useText();
  const { run, order, start, outcomes } = progress;
  const roundId = `${run}-${outcomes.length}`;
  const game = useRound({
    slot: `lesson-${id}`,
    id: roundId,
    seed: roundId,
    word: list.words[order[outcomes.length]!],
    alphabet: alphabets[list.language],
    lives: list.lives,
  });
  const position = text.progress(outcomes.length - start + 1, order.length - start);
  const isLast = outcomes.length + 1 === order.length;

  function next(): void {
    setProgress({
      ...progress,
      outcomes: [...outcomes, { won: game.status === 'won', misses: game.misses.length }],
    });
  }

  return (
    <Page
      layout="game"
      title={list.title}
      heading={
        <span className="chip">
          <bdi>{start ? text.practice : list.title}</bdi>
          <small>{` · ${position}`}</small>
        </span>
      }
    >
      <Board
        game={{ ...game, reset: undefined, next: game.answer ? next : undefined }}
        picture={pictures[list.picture]}
        hintMode="shown"
        messages={{
          start: `${position}. ${text.game.start}`,
          next: isLast ? text.results : text.game.next,
        }}
      >
        {outcomes.length > 0 && (
          <button
            className="hm-button"
            onClick={() => confirm(text.confirmRestart) && setProgress(beginRun(list))}
          >
            {text.newStart}
          </button>
        )}
      </Board>
    </Page>
  );
}
