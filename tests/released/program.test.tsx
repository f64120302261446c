import { execFileSync } from 'node:child_process';
import { render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { HangmanBoard } from 'hangman-kit';
import { expect, test, vi } from 'vitest';
import { DanishGame, FromParts, mockGame, onServer, savedState, Wrapper } from './program.tsx';

const press = (name) => user.click(screen.getByRole('button', { name }));
const status = () => screen.getByRole('status');

test('it compiles', () => {
  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tests/released'];
  expect(execFileSync(process.execPath, tsc, { encoding: 'utf8' })).toBe('');
});

test('its own messages, rules and saved round play, with no English mixed in', async () => {
  const onWin = vi.fn();
  render(<DanishGame word="æble" restore={() => savedState} onWin={onWin} />);
  await press('Dansk');
  await press('Giv op');
  await user.keyboard('я');
  expect(status()).toHaveTextContent('Skriv ét bogstav. 4 bogstaver: tom tom tom E. 3 liv');
  await press('Gratis bogstav');
  await user.keyboard('zbl');
  expect(status()).toHaveTextContent('Du vandt! Ordet var æble');
  expect(screen.getByText('♥♥')).toBeVisible();
  expect(onWin).toHaveBeenCalledOnce();
});

test('its hand-built view gets every button', async () => {
  const act = vi.fn();
  render(<HangmanBoard game={mockGame(act)} />);
  expect(screen.getByRole('button', { name: 'Free letter' })).toBeVisible();
  for (const name of ['B', 'Give up', 'Reset', 'Next word']) await press(name);
  expect(act.mock.calls).toEqual([['b'], [], [], []]);
});

test('its wrapper passes props on', async () => {
  render(<Wrapper word="a" title="Mine" />);
  await press('A');
  expect(screen.getByTitle('Mine')).toHaveAttribute('data-status', 'won');
});

test('its parts play, with an action as a click handler', async () => {
  render(<FromParts />);
  await press('Help');
  await press('A');
  expect(screen.getByRole('img', { name: '3 letters: C A blank' })).toBeVisible();
});

test('its server goes on from a saved state', () => {
  expect(onServer(savedState, { type: 'reveal' }).slots.map(({ char }) => char)).toEqual([
    'æ',
    null,
    null,
    'e',
  ]);
});
