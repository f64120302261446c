import { act, render, renderHook, screen } from '@testing-library/react';
import { startTransition, StrictMode, Suspense } from 'react';
import { expect, test } from 'vitest';
import { createGame, useHangman, useHangmanQuiz } from '../index.ts';

const mount = (initialProps, hook = useHangman) =>
  renderHook((options) => hook(options), { initialProps, wrapper: StrictMode });
const words = [
  { word: 'bat', hint: 'It flies', id: 1n },
  { word: 'bat', hint: 'It hits a ball', id: 2n },
  { word: 'eel', id: 3n },
];

test("entry is the caller's own object, for a dealt, a started and a restored word", () => {
  const { result } = mount({ words, restore: () => createGame(words[1]) });
  expect(result.current.entry).toBe(words[1]);
  act(() => result.current.next());
  expect(result.current.entry).toBe(words[2]);
  const guest = { word: 'owl', photo: 'owl.png' };
  act(() => result.current.start(guest));
  expect(result.current.entry).toBe(guest);
});

test('entry is null while idle, and for a word that the list does not have', () => {
  expect(mount({}).result.current.entry).toBeNull();
  expect(mount({ words, state: createGame('yak') }).result.current.entry).toBeNull();
});

test('inline entries with BigInt ids keep their round, and entry follows an edit', () => {
  const { result, rerender } = mount({ words: [{ word: 'eel', id: 1n }] });
  act(() => result.current.guess('e'));
  rerender({ words: [{ word: 'eel', id: 2n }] });
  expect([result.current.entry.id, result.current.lastMove.value]).toEqual([2n, 'e']);
});

test("a quiz's entry is null before its start and after its end", () => {
  const { result } = mount({ words: [words[2]], waitForStart: true }, useHangmanQuiz);
  const entries = [result.current.entry];
  for (const action of ['begin', 'giveUp', 'next']) {
    act(() => result.current[action]());
    entries.push(result.current.entry);
  }
  expect(entries).toEqual([null, words[2], words[2], null]);
});

test('words that are listed as dealt wait until the rest have had their turn', () => {
  const list = ['ant', 'bee', 'cat'];
  for (const seed of [1, 2, 3, 4, 5])
    expect(mount({ words: list, dealt: ['ant', 'cat'], seed }).result.current.entry).toBe('bee');
  expect(list).toContain(mount({ words: list, dealt: list }).result.current.entry);
});

test('a guess is ignored while the next word waits behind a suspended transition', async () => {
  const loading = {};
  loading.promise = new Promise((resolve) => (loading.resolve = resolve));
  let [game, first, isLoaded] = [];
  function Photo({ word }) {
    if (word !== (first ??= word) && !isLoaded) throw loading.promise;
    return word;
  }
  function Game({ onRender }) {
    const game = useHangman({ words: ['ant', 'bee'], seed: 1 });
    onRender(game);
    return (
      <p>
        <Photo word={game.entry} />
      </p>
    );
  }
  render(
    <Suspense>
      <Game onRender={(latest) => (game = latest)} />
    </Suspense>,
  );
  await act(async () => startTransition(game.next));
  await act(async () => game.guess('z'));
  expect(screen.getByRole('paragraph')).toHaveTextContent(first);
  await act(async () => loading.resolve((isLoaded = true)));
  expect(screen.getByRole('paragraph')).not.toHaveTextContent(first);
  expect(game.misses).toEqual([]);
});
