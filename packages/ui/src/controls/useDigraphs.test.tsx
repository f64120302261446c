import { ar, cy, hu } from '@hangman-kit/core/alphabets';
import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Hangman } from '../Hangman.tsx';

async function guessesFrom(typed, props) {
  const onGuess = vi.fn();
  render(<Hangman word="bbb" lives={9} onGuess={onGuess} {...props} />);
  (screen.queryByRole('textbox') ?? screen.getByRole('group')).focus();
  await userEvent.keyboard(typed);
  return onGuess.mock.calls.map(([{ lastMove }]) => lastMove.value).join(' ');
}

test.each([
  [cy, 'l', ''],
  [cy, 'll', 'll'],
  [cy, 'L{Shift}L', 'll'],
  [cy, 'llll', 'll'],
  [cy, 'll{Enter}', 'll'],
  [cy, 'ly', 'l y'],
  [cy, 'l{Enter}l', 'l'],
  [cy, 'l{Escape}y', 'y'],
  [cy, 'lch', 'l ch'],
  [hu, 'dzs', 'dzs'],
  [hu, 'dza', 'dz a'],
])('%#: typing guesses what was meant', async (alphabet, typed, guesses) => {
  expect(await guessesFrom(typed, { alphabet })).toBe(guesses);
});

test('the text box takes a digraph for one letter', async () => {
  expect(await guessesFrom('Ng{Enter}cat{Enter}', { alphabet: cy, input: true })).toBe('ng');
});

test('the Arabic key that types two letters costs nothing, and is answered', () => {
  render(<Hangman word="سلام" alphabet={ar} />);
  fireEvent.keyDown(screen.getByRole('group'), { key: 'لا' });
  expect(screen.getByRole('status')).toHaveTextContent(/Enter one letter.*7 guesses left/);
});
