import { act, fireEvent, render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { HangmanQuiz } from './index.ts';
import { es } from './messages/index.ts';

const button = (name) => screen.getByRole('button', { name });
const status = () => screen.getByRole('status');
const rows = () => screen.getAllByRole('row').map(({ textContent }) => textContent);

afterEach(() => vi.useRealTimers());

test('a list is played, scored and practised by keyboard alone', async () => {
  render(<HangmanQuiz words={['ox', '\u202ebee']} lives={1} />);
  expect(status()).toHaveTextContent('Word 1 of 2. Pick a letter.');
  expect(button('Next word')).toHaveAttribute('aria-disabled', 'true');
  expect(screen.queryByRole('button', { name: 'Reset' })).toBeNull();
  await user.click(button('O'));
  await user.keyboard('x{Enter}z');
  expect(button('Results')).toHaveAttribute('aria-disabled', 'false');
  await user.keyboard('{Enter}{Enter}');
  expect(status()).toHaveTextContent('You found 1 of 2.');
  expect(rows()).toEqual(['ox✓ Found0 misses', 'bee✗ Missed1 miss']);

  await user.tab();
  await user.keyboard('{Enter}be{Enter}');
  expect(status()).toHaveTextContent('You found 1 of 2.');
  expect(rows()[1]).toBe('bee✗ MissedPractice: Found1 miss');
  expect(screen.queryByRole('button', { name: /Practise/ })).toBeNull();
});

test('a screen reader is warned once, and is not read the seconds', () => {
  vi.useFakeTimers();
  const { container } = render(<HangmanQuiz words={['ox']} seconds={30} />);
  const live = () => [...container.querySelectorAll('[aria-live], [role=status]')];
  const heard = new Set();
  for (let second = 0; second <= 30; second++) {
    for (const { textContent } of live()) if (textContent) heard.add(textContent.slice(0, 15));
    if (second === 25)
      expect(screen.getByRole('timer', { name: '5 seconds left' })).toHaveTextContent('0:05');
    act(() => vi.advanceTimersByTime(1000));
  }
  expect([...heard]).toEqual(['Word 1 of 1. Pi', '10 seconds left', 'Time is up. The']);
});

test('it says that it is loading, or that nothing can be played', () => {
  const { rerender } = render(<HangmanQuiz words={undefined} />);
  expect(status()).toHaveTextContent('Loading…');
  rerender(<HangmanQuiz words={['1984']} />);
  expect(status()).toHaveTextContent('The list has no word to play.');
});

test('the second half of a double tap on Results does not start again', () => {
  render(<HangmanQuiz words={['a']} messages={es} />);
  fireEvent.click(button('A'));
  fireEvent.click(button('Resultados'), { detail: 1 });
  fireEvent.click(button('Empezar de nuevo'), { detail: 2 });
  expect(status()).toHaveTextContent('Has acertado 1 de 1.');
});

test('a server renders the first word, unless the order is random', () => {
  expect(renderToString(<HangmanQuiz words={['ox']} seconds={9} />)).toContain('2 letters');
  expect(renderToString(<HangmanQuiz words={['ox']} shuffle />)).toContain('No word yet.');
});

test('the start screen offers more time or none, and the results say what was chosen', async () => {
  render(<HangmanQuiz words={[{ word: 'ox', hint: 'Moos' }]} seconds={30} waitForStart />);
  expect(status()).toHaveTextContent('1 word');
  expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual([
    '30 seconds',
    '60 seconds',
    'No limit',
    'Start',
  ]);
  await user.click(button('No limit'));
  await user.click(button('Start'));
  expect(screen.queryByRole('timer')).toBeNull();
  await user.keyboard('ox{Enter}');
  expect(screen.getByText('Time for each word: No limit')).toBeVisible();
  await user.click(button('Start again'));
  expect(button('30 seconds')).toHaveAttribute('aria-pressed', 'true');
});

test('with a fixed time, the start screen only states it', () => {
  render(<HangmanQuiz words={['ox']} seconds={30} waitForStart fixedTime />);
  expect(screen.getByText('Time for each word: 30 seconds')).toBeVisible();
  expect(screen.getByRole('button')).toHaveTextContent('Start');
});

test("a site's own control leads the results, and Start again asks first", async () => {
  const handIn = ({ results }) => <button>{`Hand in ${results.length}`}</button>;
  render(<HangmanQuiz words={['a']} askFirst renderResults={handIn} />);
  expect(screen.queryByText(/Hand in/)).toBeNull();
  await user.click(button('A'));
  await user.click(button('Results'));
  expect(screen.getAllByRole('button')[0]).toHaveTextContent('Hand in 1');
  await user.click(button('Start again'));
  await user.keyboard('{Enter}');
  expect(status()).toHaveTextContent('You found 1 of 1.');
  expect(screen.getByRole('group')).toHaveFocus();
  await user.click(button('Start again'));
  await user.click(button('Start again'));
  expect(status()).toHaveTextContent('Word 1 of 1.');
});
