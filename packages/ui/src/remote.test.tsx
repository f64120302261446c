import { createGame, getView, hangmanReducer, useRemoteHangman } from '@hangman-kit/core';
import { act, render, renderHook, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { HangmanBoard } from './index.ts';

const button = (name) => screen.getByRole('button', { name });

/** A game whose server answers only when it is told to. */
function setUp() {
  let state = createGame('cat', { freeLetters: 2 });
  const requests = [];
  const send = (action) =>
    new Promise((resolve, reject) => requests.push({ action, resolve, reject }));
  const Game = ({ view }) => (
    <HangmanBoard game={useRemoteHangman({ view, send })} typing="document" />
  );
  const { rerender } = render(<Game view={getView(state)} />, { wrapper: StrictMode });
  return {
    requests,
    show: (word) => rerender(<Game view={getView(createGame(word))} />),
    answer: () =>
      act(async () => {
        const { action, resolve } = requests.shift();
        resolve(getView((state = hangmanReducer(state, action))));
      }),
  };
}

test('quick guesses go one at a time, in order, and their keys show that they wait', async () => {
  const { requests, answer } = setUp();
  await user.keyboard('cAt');
  expect(screen.getAllByRole('button', { busy: true }).map((key) => key.textContent)).toEqual([
    ...'ACT',
  ]);
  for (const letter of 'cAt') {
    expect(requests.map(({ action }) => action.letter)).toEqual([letter]);
    await answer();
  }
  expect(screen.getByRole('status')).toHaveTextContent('You won!');
  expect(screen.queryByRole('button', { busy: true })).toBeNull();
});

test('a repeat of a waiting action is dropped', async () => {
  const { requests, answer } = setUp();
  await user.click(button('Free letter'));
  await user.click(button('Free letter'));
  await answer();
  expect(requests).toEqual([]);
});

test.each([
  ['a failure', ({ reject }) => reject('500')],
  ['a reply that is no view', ({ resolve }) => resolve({ error: 'Oops' })],
])('%s is shown, and a retry sends all that was waiting', async (_, fail) => {
  const { requests, answer } = setUp();
  await user.keyboard('ca');
  await act(async () => fail(requests.shift()));
  expect(screen.getByRole('alert')).toHaveTextContent('did not get through');
  await user.click(button('Try again'));
  await answer();
  await answer();
  expect(screen.getByRole('img', { name: '3 letters: C A blank' })).toBeVisible();
  expect(screen.queryByRole('alert')).toBeNull();
});

test('the same view given again is ignored, and a different one is shown', async () => {
  const { answer, show } = setUp();
  show('cat');
  await user.keyboard('c');
  await answer();
  show('cat');
  expect(screen.getByRole('img', { name: '3 letters: C blank blank' })).toBeVisible();
  show('horse');
  expect(screen.getByRole('img', { name: /^5 letters/ })).toBeVisible();
});

test('the same guess after a reset is no repeat', async () => {
  const { answer } = setUp();
  await user.keyboard('z');
  await user.click(button('Reset'));
  await user.keyboard('z');
  for (let reply = 0; reply < 3; reply++) await answer();
  expect(button('Z, wrong')).toBeVisible();
});

test('it is loading until the first view comes, and sends nothing before then', async () => {
  const send = vi.fn();
  const Game = ({ view }) => <HangmanBoard game={useRemoteHangman({ view, send })} />;
  const { rerender } = render(<Game view={undefined} />);
  expect(screen.getByRole('status')).toHaveTextContent('Loading…');
  await user.click(button('Give up'));
  rerender(<Game view={getView(createGame('cat'))} />);
  expect(screen.getByRole('status')).toHaveTextContent('Pick a letter.');
  expect(send).not.toHaveBeenCalled();
});

function mountOn(word, callbacks) {
  let state = createGame(word);
  const send = async (action) => getView((state = hangmanReducer(state, action)));
  return renderHook((view) => useRemoteHangman({ view, send, ...callbacks }), {
    initialProps: getView(state),
    wrapper: StrictMode,
  });
}

test('each guess and each ending is reported once', async () => {
  const calls = [];
  const { result } = mountOn('ox', {
    onGuess: ({ lastMove }) => calls.push(lastMove.value),
    onWin: ({ answer }) => calls.push(`won ${answer}`),
    onLose: ({ answer }) => calls.push(`lost ${answer}`),
  });
  for (const letter of 'zzoxq') await act(async () => result.current.guess(letter));
  await act(async () => result.current.reset());
  await act(async () => result.current.giveUp());
  expect(calls).toEqual(['z', 'o', 'x', 'won ox', 'lost ox']);
});

test('after a win, a fresh view of the same length is a new round', async () => {
  const { result, rerender } = mountOn('cat');
  await act(async () => result.current.guessWord('cat'));
  expect(result.current.status).toBe('won');
  rerender(getView(createGame('dog')));
  expect(result.current.status).toBe('playing');
});
