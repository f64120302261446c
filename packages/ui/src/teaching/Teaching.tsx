import { compareSpelling, type LetterMark, type QuizResult } from '@hangman-kit/core';
import { useMemo, type ReactElement } from 'react';
import { spellingTextsWith, type SpellingTexts } from '../messages/teachingDefaults.ts';
import type { Verdict } from '../quiz/QuizResults.tsx';
import type { HangmanQuizProps, QuizBoardProps, TeachingProps } from '../quiz/types.ts';
import { Hear } from '../speech/Hear.tsx';
import { useSpeech } from '../speech/useSpeech.ts';
import { wordOf } from '../text/wordOf.ts';
import { accentKeys } from './accentKeys.ts';
import { Correction } from './Correction.tsx';
import { describeSpelling, isRight } from './describeSpelling.ts';
import { SpellIt } from './SpellIt.tsx';

/** Adds speech and spelling to a quiz's board, as far as its options ask for them. */
export function Teaching({ quiz, options, board, results, children }: TeachingProps): ReactElement {
  const { words, alphabet, spelling: mode, accents, hear } = options;
  const { entry, locale, letters, answer, isSpelling, spelling, isDone, index } = quiz;
  const { messages, components, renderActions } = board;
  const text = spellingTextsWith(messages);
  const speech = useSpeech(entry ? wordOf(entry) : '', hear && locale);

  const keys = letters.map(({ letter }) => letter).join(' ');
  const extraKeys = useMemo(
    () =>
      mode && accents && words
        ? accentKeys(words.map(wordOf), keys.split(' '), alphabet ?? { locale, letters: keys })
        : undefined,
    [mode, accents, words, keys, alphabet, locale],
  );
  if (!mode && !hear) return children(board);

  const hasBeenShown = !!answer || (isSpelling && mode === 'after');
  const mayHear = !!entry && (hear === 'before' || (!!hear && hasBeenShown));
  const hearButton = mayHear && <Hear {...{ speech, messages, components }} />;
  const isHeard = mayHear && !speech.problem;
  const taught: QuizBoardProps = {
    ...board,
    // The hint stands in for a voice that is missing, and is all that a plain test has to go by.
    hintMode:
      !isHeard && (isSpelling ? mode === 'only' : hear === 'before') ? 'shown' : board.hintMode,
    renderActions: (game) => (
      <>
        {!isSpelling && hearButton}
        {renderActions?.(game)}
      </>
    ),
  };
  if (!mode) return children(taught);

  const hasClue = isHeard || quiz.hint || quiz.before || quiz.after || options.renderHint;
  const isMarked = !!spelling && !isDone;
  return children({
    ...taught,
    ...describeSpelling(board),
    ...{ 'data-spelling': isSpelling ? 'covered' : isMarked ? 'marked' : undefined },
    notice: (
      <div className="hm-correction" aria-live="polite">
        {isMarked && !spelling.isRight && spelling.typed && (
          <Correction marks={markAttempt(quiz, options)} {...{ locale, text }} />
        )}
        {isSpelling && mode === 'only' && !hasClue && text.noClue}
      </div>
    ),
    ...(isDone && { whenIdle: results((result) => judge(result, mode, locale, text)) }),
    ...(isSpelling && {
      // The buttons of a round are gone, and the one that opens a hint with them.
      hintMode: taught.hintMode === 'none' ? 'none' : 'shown',
      header: <div className="hm-bar">{board.badge}</div>,
      whenIdle: (
        <SpellIt key={index} {...{ quiz, board, text }} accentKeys={extraKeys}>
          {hearButton}
        </SpellIt>
      ),
    }),
  });
}

/** Against whichever right spelling it comes closest to. */
function markAttempt(
  { entry, spelling }: TeachingProps['quiz'],
  { alphabet, accents, details }: HangmanQuizProps,
): LetterMark[] {
  const faultsIn = (marks: LetterMark[]): number => marks.filter((mark) => !mark.isRight).length;
  return [wordOf(entry!)]
    .concat(details?.(entry!)?.accept ?? [])
    .map((word) => compareSpelling(spelling!.typed, word, { alphabet, accents }))
    .sort((a, b) => faultsIn(a) - faultsIn(b))[0]!;
}

function judge(result: QuizResult, mode: string, locale: string, text: SpellingTexts): Verdict {
  const { outcome, spelling } = result;
  const { typed = '', isRight: isSpeltRight = false } = spelling ?? {};
  const onRound = mode === 'after' || !typed ? text.outcome(outcome) : '';
  const onSpelling = mode === 'after' || typed ? text.spellingOutcome(isSpeltRight) : '';
  return {
    isRight: isRight(result),
    summary: [onRound, onSpelling].filter(Boolean).join(' · '),
    detail: !isSpeltRight && typed && (
      <del lang={locale} dir="auto" translate="no">
        {typed}
      </del>
    ),
  };
}
