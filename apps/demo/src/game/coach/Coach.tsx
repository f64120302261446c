import { getView, type HangmanState } from '@hangman-kit/core/engine';
import { use, useMemo, type ReactElement } from 'react';
import { capitalIn, nameOf, type Language } from '../../language/languages.ts';
import { DIGITS } from '../../language/numbers.ts';
import { usePageText } from '../../language/usePageText.ts';
import { Narrowing } from '../Narrowing.tsx';
import { loadSolver } from './knownWords.ts';
import { beatsComputer, computersRound, knowsWord, stepsOf, verdictOn } from './reviewRound.ts';

export default function Coach({ state }: { state: HangmanState }): ReactElement {
  const text = usePageText();
  const language = state.rules.alphabet.locale as Language;
  const { solver, wordCount } = use(loadSolver(language));
  const { isKnown, steps, computer, hasBeaten } = useMemo(
    () => ({
      isKnown: knowsWord(state, solver),
      steps: stepsOf(state, solver),
      computer: computersRound(state, solver),
      hasBeaten: beatsComputer(state, solver),
    }),
    [state, solver],
  );
  const { locale } = text.game;
  // A chance is never rounded to none or to certain, and an estimate stays well clear of both.
  const percent = (chance: number): string =>
    (chance % 1 ? Math.min(Math.max(chance, 0.01), 0.99) : chance).toLocaleString(locale, {
      ...DIGITS,
      style: 'percent',
    });
  const capital = (letter: string): string => capitalIn(language, letter);
  const odds = (chance: number): string =>
    isKnown ? percent(chance) : `≈${percent(Math.min(Math.max(chance, 0.1), 0.9))}`;
  const view = getView(state);
  const verdict = verdictOn(steps, view);

  const rows = steps.map(({ type, value, typed, isHit, count, chance, best, fortune }) => ({
    guess: type === 'guessWord' && isHit ? view.answer! : capital(typed ?? value),
    isHit,
    count,
    cells: [
      <>
        {chance !== undefined && odds(chance)}
        <small>{type === 'reveal' ? text.game.freeLetter : fortune && text[fortune]}</small>
      </>,
      <>
        <b lang={language}>{capital(best.letter)}</b> <bdi>{odds(best.chance)}</bdi>
      </>,
    ],
  }));

  return (
    <>
      {!isKnown && <p className="notice">{text.coachUnknown}</p>}
      {rows.length > 0 && (
        <Narrowing caption={text.coach} headings={[text.chance, text.bestLetter]} steps={rows} />
      )}
      {verdict && (
        <p className="notice">
          {'letter' in verdict
            ? text[verdict.name]({ letter: capital(verdict.letter), odds: percent(verdict.chance) })
            : text[verdict.name]}
        </p>
      )}
      <p>
        {computer.status === 'won'
          ? text.computerFinds({ cost: text.game.missCount(computer.misses.length) })
          : text.computerLoses}{' '}
        {hasBeaten && <b>{text.beatComputer}</b>}
      </p>
      <p className="quiet">
        {text.coachSource({
          language: nameOf(language, locale),
          words: text.wordCount({ count: wordCount }),
        })}
      </p>
    </>
  );
}
