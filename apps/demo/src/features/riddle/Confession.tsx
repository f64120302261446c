import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Riddle } from '../../data/riddles.ts';
import { capitalIn } from '../../language/languages.ts';
import { usePageText } from '../../language/usePageText.ts';
import { checkAnswers } from './riddleView.ts';

/** Asks for the word that beat the computer, and holds the answers against it. */
export function Confession({
  riddle,
  onWord,
}: {
  riddle: Riddle;
  onWord: (word: string) => void;
}): ReactElement {
  const text = usePageText();
  const [typed, setTyped] = useState(riddle.word ?? '');
  const tell = (): void => void (typed.trim() && onWord(typed.trim()));
  const field = useRef<HTMLInputElement>(null);

  // Left on the button that ended the round, a second Enter would skip the question.
  useEffect(() => {
    if (!riddle.word) field.current?.focus();
  }, [riddle.word]);

  function findings(word: string): string[] {
    const { length, slips } = checkAnswers(riddle, word);
    if (length !== riddle.length)
      return [text.riddleOtherLength({ count: length, total: riddle.length })];
    if (!slips.length) return [text.riddleFair];
    const corrections = slips.map(({ letter, places }) => {
      const capital = capitalIn(riddle.language, letter);
      return places.length
        ? text.riddleSlip({ letter: capital, places: places.map((place) => place + 1).join(', ') })
        : text.game.miss(capital);
    });
    return [text.riddleMisfit, ...corrections];
  }

  return (
    <>
      <div className="row confession">
        <label className="field">
          <span>{text.game.secretWord}</span>
          <input
            ref={field}
            lang={riddle.language}
            dir="auto"
            autoComplete="off"
            autoCapitalize="off"
            maxLength={60}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={({ key, nativeEvent }) =>
              key === 'Enter' && !nativeEvent.isComposing && tell()
            }
          />
        </label>
        <button className="button" onClick={tell}>
          {text.riddleCheck}
        </button>
      </div>
      <div aria-live="polite">
        {riddle.word && <p className="notice">{findings(riddle.word).join(' ')}</p>}
      </div>
    </>
  );
}
