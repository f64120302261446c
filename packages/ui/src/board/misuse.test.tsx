import { render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { Hangman, HangmanBoard, HangmanQuiz, SnowmanSvg } from '../index.ts';
import { es } from '../messages/index.ts';

/** What the kit logs about an element, even if it then cannot be drawn. */
function explanationsOf(element) {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  try {
    render(element).rerender(<element.type {...element.props} />);
  } catch {
    // The explanation has to come first.
  }
  return log.mock.calls.map(([text]) => String(text)).filter((text) => /^hangman-kit/.test(text));
}

afterEach(() => vi.unstubAllEnvs());

const MISTAKES = [
  [{ words: 'otter' }, "`words` must be an array, as in words={['otter', 'badger']}"],
  [{ word: ['otter'] }, '`word` takes one word, as in word="otter"'],
  [{ words: [{ term: 'otter' }] }, "has no `word` field. Write { word: 'otter'"],
  [{ word: { word: 'ox', hint: <b /> } }, '`hint` must be text. For markup, use renderHint='],
  [{ alphabet: 'es' }, '`alphabet` must be an object. Import { es }'],
  [{ lives: '5' }, 'lives must be an integer from 1, as in lives={5}'],
  [{ restore: {} }, '`restore` must be a function, as in restore={() =>'],
  [{ messages: 'es' }, '`messages` must be an object. Import { es }'],
  [{ lang: 'es' }, "`lang` does not choose the game's language. Pass alphabet={es}"],
  [{ picture: <SnowmanSvg /> }, '`picture` must be a component. Import { SnowmanSvg }'],
  [{ keyRows: 'QWERTY' }, "`keyRows` must be an array of rows, as in keyRows={['qwertyuiop'"],
  [{ actions: ['skip'] }, "`actions` must be an array of some of these: actions={['hint'"],
  [{ hint: 'Moos' }, "`hint` belongs to a word, as in word={{ word: 'otter'"],
  [{ ink: true }, "import 'hangman-kit/ink.css'"],
  [{ sounds: true }, 'and pass {...sounds}'],
  [{ seconds: 30 }, '`seconds` is only for a quiz, as in <HangmanQuiz'],
  [{ hintMode: 'always' }, '`hintMode` must be one of on-request, shown, none'],
  [{ wholeWord: true }, '`wholeWord` must be a component. Import { WholeWord }'],
  [{ renderEnd: <p /> }, '`renderEnd` must be a function, as in renderEnd={(game) =>'],
];

test.each(MISTAKES)('%o is explained in development', (props, explanation) => {
  const logged = new Set(explanationsOf(<Hangman words={['ox']} {...props} />));
  expect([...logged]).toEqual([expect.stringContaining(explanation)]);
});

test('a quiz and a board explain theirs, and once for each game', () => {
  expect(explanationsOf(<HangmanQuiz words="otter" />)).toEqual([
    expect.stringContaining('`words` must be an array'),
  ]);
  expect(explanationsOf(<HangmanQuiz word="otter" />).at(-1)).toContain("words={['otter']}");
  expect(explanationsOf(<HangmanBoard />).at(-1)).toContain('game={useHangman({ words })}');
});

test('nothing is explained in production', () => {
  vi.stubEnv('NODE_ENV', 'production');
  expect(MISTAKES.flatMap(([props]) => explanationsOf(<Hangman {...props} />))).toEqual([]);
});

test('a null hint, and a lang that agrees with the game, are no mistakes', () => {
  const game = <Hangman word={{ word: 'ox', hint: null }} lang="es-MX" messages={es} />;
  expect(explanationsOf(<StrictMode>{game}</StrictMode>)).toEqual([]);
  expect(screen.getByRole('status')).toHaveTextContent('Elige una letra.');
});
