import { render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { createGame, getView, HangmanBoard } from 'hangman-kit';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import * as site from './secondProgram.tsx';

const button = (name) => screen.getByRole('button', { name });
const press = (name) => user.click(button(name));
const status = () => screen.getByRole('status');

beforeEach(() => void vi.spyOn(console, 'error'));
afterEach(() => expect(console.error).not.toHaveBeenCalled());

test('its timed quiz plays from the first click, with no question, to its results', async () => {
  const onMarks = vi.fn();
  render(<site.SchoolQuiz onMarks={onMarks} />);
  expect(screen.getByRole('timer')).toHaveTextContent('1:00');
  expect(screen.getByText('It pulls')).toBeVisible();
  for (const name of ['O', 'X']) await press(name);
  expect(screen.getByText(/You won/)).toBeVisible();
  expect(screen.getByText('ox')).toBeVisible();
  expect(button('O, right')).toBeInTheDocument();
  for (const name of ['Next word', 'Give up', 'Results']) await press(name);
  expect(onMarks.mock.calls).toEqual([[['1won', '2gave-up']]]);
  expect(screen.getByRole('table', { name: 'Results' })).toHaveTextContent(/ox.*Found.*Gave up/);
  for (const name of ['Practise the missed words', 'B', 'E', 'Results', 'Start again'])
    await press(name);
  expect(status()).toHaveTextContent('Word 1 of 2. Pick a letter.');
  expect(screen.getByText('0/2')).toBeVisible();
});

test('its saved quiz goes on, in a page and on a server', () => {
  render(<site.SchoolQuiz restore={() => site.savedQuiz} />);
  expect(status()).toHaveTextContent('1 guess left');
  const { results } = site.markOnServer(site.savedQuiz, [{ type: 'guessWord', word: 'bee' }]);
  expect(results[1]).toEqual({
    entry: { id: 2, word: 'bee', entry: 8, seconds: 'few' },
    outcome: 'won',
    misses: 1,
    freeLetters: 0,
  });
});

test('its own interface plays a quiz that it controls', async () => {
  render(<site.OwnQuiz words={['a']} />);
  await user.keyboard('a{Enter}');
  expect(status()).toHaveTextContent('Has acertado 1 de 1.');
  await press('Restart');
  expect(status()).toHaveTextContent('Palabra 1 de 1.');
});

test('its hand-built quiz gets a board', async () => {
  const act = vi.fn();
  render(<HangmanBoard game={site.mockQuiz(act)} />);
  for (const name of ['B', 'Next word', 'Give up']) await press(name);
  expect(act.mock.calls).toEqual([['b'], []]);
});

test('its keys keep their own refs, and its buttons their order', async () => {
  const { container } = render(<site.BentGame />);
  const texts = (selector) => [...container.querySelectorAll(selector)].map((it) => it.textContent);
  expect(texts('.hm-actions .btn')).toEqual(['Give up', 'Hint', 'Next word']);
  expect(texts('.hm-row').slice(0, 2)).toEqual(['QWERTYUIOP', 'ASDFGHJKL']);
  await press('LL');
  expect(button('LL, right')).toHaveClass('seen');
  await user.type(screen.getByRole('textbox', { name: 'Your guess' }), 'llyfr');
  await press('Guess the whole word');
  expect(screen.getByRole('link', { name: 'Look it up' })).toHaveAttribute('href', '/llyfr');
  expect(screen.getByRole('img', { name: 'Stage 0' })).toBeVisible();
});

test('its house rule plays on a secret word', async () => {
  render(<site.HouseRules />);
  await user.type(screen.getByLabelText('Secret word'), 'ox{Enter}');
  for (const name of ['Z', 'Undo']) await press(name);
  expect(status()).toHaveTextContent('7 guesses left');
});

test('its game can be spread on the parts', async () => {
  const { container } = render(<site.SpreadOnParts />);
  await user.type(screen.getByRole('textbox'), 'a{Enter}');
  expect(screen.getByRole('img', { name: '3 letters: blank A blank' })).toBeVisible();
  expect(container.innerHTML).not.toContain('cat');
});

test('its remote game, whose view is made afresh at each render, keeps its ending', async () => {
  const server = { state: createGame('ox') };
  const { rerender } = render(<site.ServerHeld server={server} />);
  for (const name of ['O', 'X']) await press(name);
  rerender(<site.ServerHeld server={server} />);
  expect(status()).toHaveTextContent('You won!');
  await press('Next word');
  expect(status()).toHaveTextContent('3 letters');
});

test('its solver and its reader answer', () => {
  expect(site.bestLetter(getView(createGame('cot')))).toBe('cat,cot,dogc');
  expect(site.readList('word,hint\nox,It pulls')).toMatchObject([
    [{ word: 'ox', hint: 'It pulls' }],
    [],
    { language: 'cy' },
  ]);
});
