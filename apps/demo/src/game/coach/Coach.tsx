import { getView, type HangmanState } from '@hangman-kit/core/engine';
import { use, useMemo, type ReactElement } from 'react';
import { nameOf, type Language } from '../../language/languages.ts';
import { usePageText } from '../../language/usePageText.ts';
import { Narrowing } from '../Narrowing.tsx';
import { loadSolver } from './knownWords.ts';
import { beatsComputer, computersRound, stepsOf, verdictOn } from './reviewRound.ts';

export default function Coach({ state }: { state: HangmanState }): ReactElement {
  const text = usePageText();
  const language = state.rules.alphabet.locale as Language;
  const { solver, wordCount } = use(loadSolver(language));
  const { steps, computer, hasBeaten } = useMemo(
    () => ({
      steps: stepsOf(state, solver),
      computer: computersRound(state, solver),
      hasBeaten: beatsComputer(state, solver),
    }),
    [state, solver],
  );
  const { locale } = text.game;
  const percent = (chance: number): string => chance.toLocaleString(locale, { style: 'percent' });
  const capital = (letter: string): string =>
    letter === 'ß' ? letter : letter.toLocaleUpperCase(language);
  const verdict = verdictOn(steps, getView(state));

  const rows = steps.map(({ type, value, isHit, count, chance, best, fortune }) => ({
    guess: capital(value),
    isHit,
    count,
    cells: [
      <>
        {chance !== undefined && percent(chance)}
        <small>{type === 'reveal' ? text.game.freeLetter : fortune && text[fortune]}</small>
      </>,
      <>
        <b lang={language}>{capital(best.letter)}</b> <bdi>{percent(best.chance)}</bdi>
      </>,
    ],
  }));

  return (
    <>
      {rows.length > 0 && (
        <Narrowing caption={text.coach} headings={[text.chance, text.bestLetter]} steps={rows} />
      )}
      <p className="notice">
        {'step' in verdict
          ? text[verdict.name](capital(verdict.step.value), percent(verdict.step.chance))
          : text[verdict.name]}
      </p>
      <p>
        {computer.status === 'won'
          ? text.computerFinds(text.game.missCount(computer.misses.length))
          : text.computerLoses}{' '}
        {hasBeaten && <b>{text.beatComputer}</b>}
      </p>
      <p className="quiet">
        {text.coachSource(nameOf(language, locale), text.wordCount(wordCount))}
      </p>
    </>
  );
}
