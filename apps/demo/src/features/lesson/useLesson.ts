import { parseQuiz, useHangmanQuiz, type Quiz, type QuizGame } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { useMemo } from 'react';
import { newId } from '../../data/disk.ts';
import { fingerprint } from '../../data/fingerprint.ts';
import { runs } from '../../data/lessons.ts';
import type { List } from '../../data/listSchema.ts';
import { recordResult } from '../../data/results.ts';
import { useShownRecord } from '../../data/useRecord.ts';
import { useSounds } from '../../game/useSounds.ts';
import { runFromOldLesson } from './runFromOldLesson.ts';

export type Entry = List['words'][number];

export interface Lesson extends QuizGame<Entry> {
  runId: string;
  /** Tells each round of each run from the others. */
  roundId: string;
  /** Whether anything has been played that starting again would lose. */
  isBegun: boolean;
}

/** `useHangmanQuiz`, controlled by the list's stored run. */
export function useLesson(list: List): Lesson {
  const { id, quiz, inherited } = useMemo(() => {
    const { words, language, shuffle, lives, freeLetters, seconds } = list;
    const quiz: Quiz<Entry> = {
      words,
      alphabet: alphabets[language],
      shuffle,
      lives,
      freeLetters,
      seconds,
    };
    const entries = words.map(({ word, hint }) => [word, hint]);
    const wordsId = fingerprint(JSON.stringify([language, shuffle, entries]));
    const id = [wordsId, lives, freeLetters, seconds].join('-');
    return { id, quiz, inherited: runFromOldLesson(wordsId, quiz) };
  }, [list]);

  const [stored, update] = useShownRecord(runs, id);
  const run = stored ?? inherited;
  const state = useMemo(() => parseQuiz(run?.state, quiz), [run, quiz]);

  const game = useHangmanQuiz({
    ...quiz,
    ...useSounds(),
    state,
    onStateChange: (next) =>
      update((current = inherited) => {
        const runId = current?.id ?? newId();
        runs.set(id, { id: runId, state: { ...next } });
        const last = next.results.at(-1);
        if (last)
          recordResult(`${runId}-${next.results.length - 1}`, last.outcome === 'won', last.misses);
      }),
  });

  return {
    ...game,
    runId: run?.id ?? '',
    roundId: [run?.id, game.practised.length, game.index].join(),
    isBegun: !!(state?.results.length || state?.round.moves.length),
    restart: () => update(() => runs.set(id, { id: newId(), state: null })),
  };
}
