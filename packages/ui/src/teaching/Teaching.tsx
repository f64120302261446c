import { useMemo, type ReactElement } from 'react';
import { spellingTextsWith } from '../messages/teachingDefaults.ts';
import type { QuizBoardProps, TeachingProps } from '../quiz/types.ts';
import { Hear } from '../speech/Hear.tsx';
import { useSpeech } from '../speech/useSpeech.ts';
import { wordOf } from '../text/wordOf.ts';
import { accentKeys } from './accentKeys.ts';
import { Correction } from './Correction.tsx';
import { describeSpelling } from './describeSpelling.ts';
import { judgeSpelling } from './judgeSpelling.tsx';
import { markAttempt, strayLetter } from './rightSpellings.ts';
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
      mode && accents && Array.isArray(words)
        ? accentKeys(
            words.filter(Boolean).map(wordOf),
            keys.split(' '),
            alphabet ?? { locale, letters: keys },
          )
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
          <Correction {...markAttempt(spelling.typed, entry!, options)} {...{ locale, text }} />
        )}
        {isSpelling && mode === 'only' && !hasClue && text.noClue}
      </div>
    ),
    ...(isDone && { whenIdle: results((result) => judgeSpelling(result, mode, locale, text)) }),
    ...(isSpelling && {
      // The buttons of a round are gone, and the one that opens a hint with them.
      hintMode: taught.hintMode === 'none' ? 'none' : 'shown',
      header: <div className="hm-bar">{board.badge}</div>,
      whenIdle: (
        <SpellIt
          key={index}
          {...{ quiz, board, text }}
          accentKeys={extraKeys}
          findStray={(typed) => strayLetter(typed, entry!, options)}
        >
          {hearButton}
        </SpellIt>
      ),
    }),
  });
}
