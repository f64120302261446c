import { parseQuiz, type Quiz, type QuizOptions, type QuizState } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { useMemo } from 'react';
import { newId } from '../../data/newId.ts';
import { detailsOf, teachingOf } from '../../data/entries.ts';
import { noteMiss } from '../../data/keptWords.ts';
import { fingerprint } from '../../data/fingerprint.ts';
import { runs } from '../../data/lessons.ts';
import type { Entry, List } from '../../data/listSchema.ts';
import { isRight } from '../../data/marks.ts';
import { recordResult, results } from '../../data/results.ts';
import { useShownRecord } from '../../data/useRecord.ts';
import { useSounds } from '../../game/useSounds.ts';
import { runFromOldLesson } from './runFromOldLesson.ts';
import { runWithOtherHints } from './runWithOtherHints.ts';

interface Lesson {
  /** For `HangmanQuiz`. */
  options: QuizOptions<Entry>;
  /** Tells this run through the list from the next. */
  runId: string;
  restart: () => void;
}

/** Whether anything has been played that starting again would lose. */
export function isBegun(state: QuizState | null | undefined): boolean {
  return !!(state?.results.length || state?.round.moves.length);
}

/** A list's stored run, which controls the library's quiz. */
export function useLesson(list: List): Lesson {
  const { id, wordsId, bareId, quiz } = useMemo(() => {
    const { words, language, shuffle, lives, freeLetters, seconds, spelling = '' } = list;
    const quiz: Quiz<Entry> = {
      words,
      alphabet: alphabets[language],
      shuffle,
      lives,
      freeLetters,
      seconds,
      waitForStart: seconds > 0,
      details: detailsOf,
      ...teachingOf(list),
    };
    const entries = words.map(({ word, hint }) => [word, hint]);
    const wordsId = fingerprint(JSON.stringify([language, shuffle, entries]));
    const id = [wordsId, lives, freeLetters, seconds].join('-') + spelling;
    const bare = [language, shuffle, lives, freeLetters, seconds, words.map(({ word }) => word)];
    return { id, wordsId, bareId: fingerprint(JSON.stringify(bare) + spelling), quiz };
  }, [list]);

  const [stored, update] = useShownRecord(runs, id);
  const run = useMemo(
    () => stored ?? runFromOldLesson(wordsId, quiz) ?? runWithOtherHints(bareId, quiz),
    [stored, wordsId, bareId, quiz],
  );
  const state = useMemo(() => parseQuiz(run?.state, quiz), [run, quiz]);

  const sounds = useSounds();

  function save(next: QuizState): void {
    update((current = run) => {
      const isRestart = isBegun(state) && !isBegun(next);
      const runId = current && !isRestart ? current.id : newId();
      // A run that is taken over from a list with other hints must not go on in two places.
      if (!runs.get(id))
        for (const [key, other] of runs.all()) if (other.id === runId) runs.set(key, undefined);
      runs.set(id, { id: runId, words: bareId, state: { ...next } });
      const last = next.results.at(-1);
      if (!last) return;
      const resultId = `${runId}-${next.results.length - 1}`;
      if (!isRight(last) && !results.get(resultId)) noteMiss(list.words[last.entry]!, list, runId);
      recordResult(resultId, { mode: 'lists', won: isRight(last), misses: last.misses });
    });
  }

  return {
    options: { ...quiz, ...sounds, state, onStateChange: save },
    runId: run?.id ?? '',
    restart: () => update(() => runs.set(id, { id: newId(), state: null })),
  };
}
