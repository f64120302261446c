import { act, render, renderHook } from '@testing-library/react';
import { StrictMode, useLayoutEffect, useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { ru } from '../alphabets.ts';
import { createGame, hangmanReducer, useHangman } from '../index.ts';

const mount = (initialProps) =>
  renderHook((options) => useHangman(options), { initialProps, wrapper: StrictMode });
const deal = (result, count) =>
  Array.from({ length: count }, () => {
    const { word } = result.current.state;
    act(() => result.current.next());
    return word;
  });
const words = ['ant', 'bee', 'cat', 'dog', 'eel'];
const savedOn = (word) => hangmanReducer(createGame(word), { type: 'guess', letter: 'z' });

describe('callbacks', () => {
  test('guesses in one tick all count, and each callback fires once, in order', () => {
    const calls = [];
    const { result } = mount({
      word: 'cat',
      onGuess: (view) => calls.push(view.lastMove.value),
      onWin: (view) => calls.push(view.status),
    });
    act(() => [...'czz!atx'].forEach(result.current.guess));
    expect(calls).toEqual(['c', 'z', 'a', 't', 'won']);
  });

  test('giving up calls onLose alone', () => {
    const [onGuess, onLose] = [vi.fn(), vi.fn()];
    const { result } = mount({ word: 'cat', onGuess, onLose });
    act(() => result.current.giveUp());
    expect([onGuess.mock.calls.length, onLose.mock.calls.length]).toEqual([0, 1]);
  });

  test('actions keep their identity and use the latest callback', () => {
    const { result, rerender } = mount({ word: 'cat' });
    const { guess } = result.current;
    const onStateChange = vi.fn();
    rerender({ word: 'cat', onStateChange });
    act(() => guess('a'));
    expect(result.current.guess).toBe(guess);
    expect(onStateChange).toHaveBeenCalledExactlyOnceWith(result.current.state);
  });
});

describe('the deck', () => {
  test('deals each word once a lap, and never twice running', () => {
    const dealt = deal(mount({ words: [...words, 'ant', '1984'] }).result, 200);
    for (let i = 0; i < 200; i += 5) expect(dealt.slice(i, i + 5).sort()).toEqual(words);
    expect(dealt.filter((word, i) => word === dealt[i - 1])).toEqual([]);
  });

  test('a seed gives the same order in every release', () => {
    expect(deal(mount({ words, seed: 'week 3' }).result, 10).join(' ')).toMatchInlineSnapshot(
      `"cat eel dog bee ant bee dog eel ant cat"`,
    );
    expect(deal(mount({ words, seed: 0 }).result, 5).join(' ')).toMatchInlineSnapshot(
      `"dog bee ant cat eel"`,
    );
  });

  test('a list of one deals it again', () => {
    expect(deal(mount({ words: ['cat'] }).result, 3)).toEqual(['cat', 'cat', 'cat']);
  });

  test.each([{ words: [] }, { words: ['1984', null] }, { word: 'привет' }, {}])(
    '%j is idle',
    (options) => {
      const { result } = mount(options);
      act(() => result.current.guess('a'));
      expect(result.current).toMatchObject({ status: 'idle', state: null });
    },
  );

  test('bad rules are logged, not thrown', () => {
    const error = vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(mount({ words, lives: 0 }).result.current.status).toBe('idle');
    expect(error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('bad-rules'));
  });

  test('start plays a given word, and ignores an unplayable one', () => {
    const { result } = mount({});
    act(() => result.current.start({ word: 'owl', hint: 'Hoots' }));
    act(() => result.current.start('1984'));
    expect(result.current).toMatchObject({ hint: 'Hoots', state: { word: 'owl' } });
  });
});

describe('new options', () => {
  test('equal content changes nothing; a new word or seed restarts', () => {
    const { result, rerender } = mount({ word: { word: 'cat' } });
    act(() => result.current.guess('z'));
    rerender({ word: { word: 'cat' } });
    expect(result.current.misses).toEqual(['z']);
    rerender({ word: 'dog' });
    expect(result.current.state).toMatchObject({ word: 'dog', moves: [] });
    rerender({ words: ['eel'], seed: 1 });
    act(() => result.current.guess('z'));
    rerender({ words: ['eel'], seed: 2 });
    expect(result.current.state).toMatchObject({ word: 'eel', moves: [] });
  });

  test('a new list restarts only if the word left it', () => {
    const { result, rerender } = mount({ words: [] });
    rerender({ words: ['cat'] });
    act(() => result.current.guess('z'));
    rerender({ words: ['dog', 'cat'] });
    expect(result.current.misses).toEqual(['z']);
    rerender({ words: ['dog'] });
    expect(result.current.state.word).toBe('dog');
  });

  test('new rules wait for the next round', () => {
    const { result, rerender } = mount({ words });
    rerender({ words, lives: 3 });
    expect(result.current.lives).toBe(7);
    act(() => result.current.next());
    expect(result.current.lives).toBe(3);
  });

  test('an idle game deals once its alphabet fits', () => {
    const { result, rerender } = mount({ word: 'кот' });
    rerender({ word: 'кот', alphabet: ru });
    expect(result.current.status).toBe('playing');
  });
});

describe('restore', () => {
  test('is called once, and keeps the guesses', () => {
    const restore = vi.fn(() => savedOn('cat'));
    const { result } = mount({ words, restore });
    expect(restore).toHaveBeenCalledOnce();
    expect(result.current.misses).toEqual(['z']);
    expect(deal(result, 5).sort()).toEqual(words);
  });

  test('goes on in a seeded order', () => {
    const order = deal(mount({ words, seed: 7 }).result, 5);
    const { result } = mount({ words, seed: 7, restore: () => savedOn(order[2]) });
    expect(deal(result, 3)).toEqual(order.slice(2));
  });

  test('goes on in a seeded order when the list arrives late', () => {
    const order = deal(mount({ words, seed: 7 }).result, 5);
    const options = { seed: 7, restore: () => savedOn(order[2]) };
    const { result, rerender } = mount({ ...options, words: [] });
    rerender({ ...options, words });
    expect(deal(result, 3)).toEqual(order.slice(2));
  });

  test.each([() => JSON.parse('{'), () => ({ version: 9 }), () => savedOn('dog')])(
    'unusable state %# is ignored',
    (restore) => {
      expect(mount({ word: 'cat', restore }).result.current.state).toEqual(createGame('cat'));
    },
  );
});

test('a reducer sets house rules', () => {
  const reducer = (state, action) =>
    action.letter === 'a' ? state : hangmanReducer(state, action);
  const { result } = mount({ word: 'cat', reducer });
  act(() => [...'ac'].forEach(result.current.guess));
  expect(result.current.slots.map(({ char }) => char)).toEqual(['c', null, null]);
});

test('house rules that take extra lives still end the round, with its callbacks', () => {
  const reducer = (state, action) => ({
    ...state,
    moves: [...state.moves, ...Array(2).fill({ type: 'guess', value: action.letter })],
  });
  const [onGuess, onLose] = [vi.fn(), vi.fn()];
  const { result } = mount({ word: 'cat', lives: 3, reducer, onGuess, onLose });
  act(() => [...'xy'].forEach(result.current.guess));
  expect([result.current.livesLeft, onGuess.mock.calls.length, onLose.mock.calls.length]).toEqual([
    0, 2, 1,
  ]);
  const { state } = result.current;
  expect(mount({ word: 'cat', reducer, restore: () => state }).result.current.state).toEqual(state);
});

test('a word that arrives after mount keeps its restored round', () => {
  const { result, rerender } = mount({ words: null, seed: null, restore: () => savedOn('cat') });
  rerender({ word: 'cat', seed: null });
  expect(result.current.misses).toEqual(['z']);
});

test('a child can start a round as it mounts', () => {
  function Child({ start }) {
    useLayoutEffect(() => start('cat'), [start]);
  }
  function Game() {
    const { status, start } = useHangman();
    return (
      <p>
        {status}
        <Child start={start} />
      </p>
    );
  }
  expect(render(<Game />).container).toHaveTextContent('playing');
});

test("dispatch sends a house rule's own actions, which are no guess", () => {
  const reducer = (state, action) =>
    action.type === 'bet'
      ? { ...state, extra: action.coins, moves: [...state.moves, action] }
      : hangmanReducer(state, action);
  const onGuess = vi.fn();
  const { result } = mount({ word: 'cat', reducer, onGuess });
  act(() => result.current.dispatch({ type: 'bet', coins: 2 }));
  expect(result.current).toMatchObject({ livesLeft: 7, state: { extra: 2 } });
  expect(onGuess).not.toHaveBeenCalled();
});

describe('a controlled round', () => {
  const mountOwned = (initialProps) =>
    renderHook(
      (options) => {
        const [state, setState] = useState(null);
        return { ...useHangman({ ...options, state, onStateChange: setState }), setState };
      },
      { initialProps, wrapper: StrictMode },
    );

  test('null asks for one deal, even if it is ignored', () => {
    const onStateChange = vi.fn();
    const { result, rerender } = mount({ words, state: null, onStateChange });
    rerender({ words, state: null, onStateChange });
    expect([result.current.status, onStateChange.mock.calls.length]).toEqual(['idle', 1]);
  });

  test('a move that the owner refuses is forgotten', () => {
    const onStateChange = vi.fn();
    const { result } = mount({ state: createGame('cat'), onStateChange });
    act(() => result.current.guess('x'));
    act(() => result.current.guess('y'));
    expect(result.current.misses).toEqual([]);
    expect(onStateChange.mock.lastCall[0].moves).toEqual([{ type: 'guess', value: 'y' }]);
  });

  test('guesses in one tick all count, and a round from elsewhere calls nothing', () => {
    const onWin = vi.fn();
    const { result } = mountOwned({ word: 'cat', onWin });
    act(() => [...'cat'].forEach(result.current.guess));
    const won = result.current.state;
    act(() => result.current.setState(savedOn('dog')));
    expect(result.current.misses).toEqual(['z']);
    act(() => result.current.setState(won));
    expect([result.current.status, onWin.mock.calls.length]).toEqual(['won', 1]);
  });

  test("new options leave the owner's round alone, and apply to the next deal", () => {
    const { result, rerender } = mountOwned({ words: ['cat'] });
    rerender({ words: ['dog'], seed: 2 });
    expect(result.current.state.word).toBe('cat');
    act(() => result.current.setState(null));
    expect(result.current.state.word).toBe('dog');
  });

  test('null deals on from a round that came from elsewhere', () => {
    const order = deal(mount({ words, seed: 7 }).result, 5);
    const { result } = mountOwned({ words, seed: 7 });
    act(() => result.current.setState(savedOn(order[2])));
    act(() => result.current.setState(null));
    expect(result.current.state.word).toBe(order[3]);
  });
});
