import { parseQuiz, type Quiz, type QuizOptions, type QuizState } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { useMemo } from 'react';
import { newId } from '../../data/newId.ts';
import { isFromWords, type SharedList } from '../../data/assignmentSchema.ts';
import { detailsOf, labelOf, teachingOf } from '../../data/entries.ts';
import { noteMiss } from '../../data/keptWords.ts';
import { fingerprint } from '../../data/fingerprint.ts';
import { runs } from '../../data/lessons.ts';
import type { Entry } from '../../data/listSchema.ts';
import { isRight } from '../../data/marks.ts';
import { playAfter, type Play } from '../../data/plays.ts';
import { recordResult, results } from '../../data/results.ts';
import { useShownRecord } from '../../data/useRecord.ts';
import { useSounds } from '../../game/useSounds.ts';
import { runBeforeMending } from './runBeforeMending.ts';
import { runFromOldLesson } from './runFromOldLesson.ts';

interface Lesson {
  /** For `HangmanQuiz`. */
  options: QuizOptions<Entry>;
  play: Play;
  /** Notes the name that the play is handed in under. */
  sign: (name: string) => void;
  restart: () => void;
}

/** Whether anything has been played that starting again would lose. */
export function isBegun(state: QuizState | null | undefined): boolean {
  return !!(state?.results.length || state?.round.moves.length);
}

/** A list's stored run, which controls the library's quiz. */
export function useLesson(list: SharedList): Lesson {
  const { id, kin, wordsId, quiz } = useMemo(
    () => ({ ...idsOf(list), quiz: quizOf(list) }),
    [list],
  );
  const [stored, update] = useShownRecord(runs, id);
  const run = useMemo(
    () =>
      stored ??
      (wordsId ? runFromOldLesson(wordsId, quiz) : undefined) ??
      runBeforeMending(kin, quiz, !wordsId),
    [stored, wordsId, kin, quiz],
  );
  const state = useMemo(() => parseQuiz(run?.state, quiz), [run, quiz]);
  const sounds = useSounds();

  function store(play: Play, next: QuizState | null): void {
    // A run that is taken over from the list before it was mended must not go on in two places.
    if (!runs.get(id))
      for (const [key, other] of runs.all()) if (other.id === run?.id) runs.set(key, undefined);
    runs.set(id, {
      ...play,
      words: kin,
      labels: list.words.map(labelOf),
      state: next && { ...next },
    });
  }

  function save(next: QuizState): void {
    update((current = run) => {
      const isRestart = isBegun(state) && !isBegun(next);
      const play = current && isRestart ? playAfter(current) : (current ?? { id: newId() });
      store(play, next);
      const last = next.results.at(-1);
      if (!last) return;
      const resultId = `${play.id}-${next.results.length - 1}`;
      if (!isRight(last) && !results.get(resultId))
        noteMiss(list.words[last.entry]!, list, play.id);
      recordResult(resultId, { mode: 'lists', won: isRight(last), misses: last.misses });
    });
  }

  const play = run ?? { id: '' };
  return {
    options: { ...quiz, ...sounds, state, onStateChange: save },
    play,
    sign: (name) => update(() => store({ ...play, name }, state)),
    restart: () =>
      update(() => store(isBegun(state) ? playAfter(play) : { ...play, id: newId() }, null)),
  };
}

function quizOf(list: SharedList): Quiz<Entry> {
  const { words, language, shuffle, lives, freeLetters, seconds } = list;
  return {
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
}

/**
 * Where a list's run is stored, and what it shares with its `kin` from before the list was mended.
 * A list that an earlier release shared goes by its words alone.
 */
function idsOf(list: SharedList): { id: string; kin: string; wordsId?: string } {
  const { words, language, shuffle, lives, freeLetters, seconds, spelling = '', assignment } = list;
  const entries = words.map(({ word, hint }) => [word, hint]);
  const wordsId = fingerprint(JSON.stringify([language, shuffle, entries]));
  const id = [wordsId, lives, freeLetters, seconds].join('-') + spelling;
  const rules = [language, shuffle, lives, freeLetters, seconds];
  if (assignment && !isFromWords(assignment.id))
    return { id: `${assignment.id}-${id}`, kin: [assignment.id, ...rules].join('-') };
  const bare = JSON.stringify([...rules, words.map(({ word }) => word)]);
  return { id, kin: fingerprint(bare + spelling), wordsId };
}
