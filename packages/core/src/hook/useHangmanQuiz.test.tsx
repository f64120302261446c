import { act, renderHook } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useHangmanQuiz } from '../index.ts';

const mount = (initialProps, hook = useHangmanQuiz) =>
  renderHook((options) => hook(options), { initialProps, wrapper: StrictMode });
const wait = (seconds) => act(() => vi.advanceTimersByTime(seconds * 1000));
const words = [
  { word: 'ox', id: 1 },
  { word: 'bee', id: 2 },
];
function finish(result) {
  act(() => {
    for (let word = 0; word < 2; word++) {
      result.current.giveUp();
      result.current.next();
    }
  });
}
function storage() {
  let saved = 'null';
  return {
    restore: () => JSON.parse(saved),
    onStateChange: (state) => (saved = JSON.stringify(state)),
  };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("onComplete has the caller's own entries, once a run and never after practice", () => {
  const onComplete = vi.fn();
  const { result } = mount({ words, onComplete });
  finish(result);
  act(() => result.current.next());
  act(() => result.current.practise());
  finish(result);
  expect(onComplete).toHaveBeenCalledOnce();
  expect(onComplete.mock.lastCall[0][1].entry).toBe(words[1]);
  act(() => result.current.restart());
  finish(result);
  expect(onComplete).toHaveBeenCalledTimes(2);
});

test('a reload keeps the order, the guesses and the clock, even if the list comes late', () => {
  const options = { words: [...'abcdefgh'], shuffle: true, seconds: 30, ...storage() };
  const first = mount(options);
  act(() => first.result.current.giveUp());
  act(() => first.result.current.next());
  act(() => first.result.current.guess('z'));
  wait(12);
  first.unmount();

  const { result, rerender } = mount({ ...options, words: undefined });
  expect(result.current).toMatchObject({ status: 'idle', total: 0, isDone: false });
  rerender(options);
  expect(result.current).toMatchObject({ index: 1, misses: ['z'], secondsLeft: 18 });
  for (let word = 1; word < 8; word++) {
    act(() => result.current.giveUp());
    act(() => result.current.next());
  }
  expect(result.current.results.map(({ entry }) => entry).sort()).toEqual(options.words);
});

test('the clock counts down without saving, and then loses the word', () => {
  const [onStateChange, onLose] = [vi.fn(), vi.fn()];
  const { result } = mount({ words, seconds: 5, onStateChange, onLose });
  wait(4);
  expect([result.current.secondsLeft, onStateChange.mock.calls.length]).toEqual([1, 1]);
  wait(60);
  expect(result.current).toMatchObject({ secondsLeft: 0, results: [{ outcome: 'timed-out' }] });
  expect(onLose).toHaveBeenCalledOnce();
  act(() => result.current.next());
  expect(result.current.secondsLeft).toBe(5);
});

test('a guess made after the time, in a tab whose timers slept, is too late', () => {
  const { result } = mount({ words, seconds: 5 });
  vi.setSystemTime(Date.now() + 6000);
  act(() => result.current.guessWord('ox'));
  expect(result.current.results[0].outcome).toBe('timed-out');
});

test('an equal list changes nothing; another starts afresh and ignores what was saved', () => {
  const options = storage();
  const { result, rerender } = mount({ ...options, words: ['ox', 'bee'] });
  act(() => result.current.giveUp());
  rerender({ ...options, words: ['ox', 'bee'] });
  expect(result.current.results).toHaveLength(1);
  rerender({ ...options, words: ['ox'] });
  expect(result.current).toMatchObject({ status: 'playing', total: 1, results: [] });
});

test('controlled, it follows its owner, and null starts it again', () => {
  const { result } = mount({ words }, (options) => {
    const [state, setState] = useState(null);
    return { ...useHangmanQuiz({ ...options, state, onStateChange: setState }), state, setState };
  });
  finish(result);
  const done = result.current.state;
  act(() => result.current.setState(null));
  expect(result.current).toMatchObject({ status: 'playing', results: [] });
  act(() => result.current.setState(done));
  expect(result.current.isDone).toBe(true);
});

test.each([{ lives: 0 }, { seconds: NaN }])('%j is logged, not thrown', (rules) => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(mount({ words, ...rules }).result.current.status).toBe('idle');
  expect(error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(Object.keys(rules)[0]));
});

test('a save that throws is logged, and costs no callback', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const onComplete = vi.fn();
  const onStateChange = () => JSON.parse('{');
  finish(mount({ words, shuffle: true, onComplete, onStateChange }).result);
  expect(onComplete).toHaveBeenCalledOnce();
  expect(error).toHaveBeenCalledWith(expect.any(SyntaxError));
});

test('time runs out once, even if the owner does not take the news', () => {
  const [options, onLose] = [{ words, seconds: 2, ...storage() }, vi.fn()];
  mount(options).unmount();
  mount({ ...options, state: options.restore(), onLose });
  for (let second = 0; second < 6; second++) wait(1);
  expect(onLose).toHaveBeenCalledOnce();
});

test('onResult is called as each word ends, with no need of Next, and never in practice', () => {
  const onResult = vi.fn();
  const { result } = mount({ words, seconds: 5, onResult });
  act(() => result.current.guessWord('ox'));
  act(() => result.current.next());
  wait(5);
  expect(onResult.mock.calls).toEqual([
    [{ entry: words[0], outcome: 'won', misses: 0, freeLetters: 0 }],
    [{ entry: words[1], outcome: 'timed-out', misses: 0, freeLetters: 0 }],
  ]);
  act(() => result.current.next());
  act(() => result.current.practise());
  finish(result);
  expect(onResult).toHaveBeenCalledTimes(2);
});

test('a quiz that waits shows nothing and runs no clock, after a reload and a restart too', () => {
  const options = { words, seconds: 5, waitForStart: true, ...storage() };
  mount(options).unmount();
  const { result } = mount(options);
  const waiting = { isWaiting: true, status: 'idle', slots: [], secondsLeft: 5, results: [] };
  act(() => result.current.giveUp());
  wait(60);
  expect(result.current).toMatchObject(waiting);
  act(() => result.current.begin());
  wait(2);
  expect(result.current).toMatchObject({ status: 'playing', secondsLeft: 3 });
  act(() => result.current.restart());
  wait(60);
  expect(result.current).toMatchObject(waiting);
});

test.each([
  ['more time', 40, false, 40, 40],
  ['no limit', 0, false, null, 0],
  ['the same time', 20, false, 20, undefined],
  ['less time', 5, false, 20, undefined],
  ['a click event', { type: 'click' }, false, 20, undefined],
  ['more time, where that is forbidden', 40, true, 20, undefined],
  ['no limit, where that is forbidden', 0, true, 20, undefined],
])('beginning with %s', (_, choice, fixedTime, secondsLeft, chosenSeconds) => {
  const options = { words, seconds: 20, waitForStart: true, fixedTime, ...storage() };
  const first = mount(options);
  act(() => first.result.current.begin(choice));
  act(() => first.result.current.giveUp());
  first.unmount();
  const { result } = mount(options);
  act(() => result.current.next());
  expect(result.current.secondsLeft).toBe(secondsLeft);
  expect(result.current.results[0].chosenSeconds).toBe(chosenSeconds);
});

test("setting the device's clock back gives no time, with the page open or after a reload", () => {
  const options = { words, seconds: 20, ...storage() };
  const setBack = () => vi.setSystemTime(Date.now() - 86_400_000);
  const first = mount(options);
  wait(5);
  setBack();
  wait(1);
  expect(first.result.current.secondsLeft).toBe(15);
  act(() => first.result.current.guess('z'));
  first.unmount();
  setBack();
  const { result } = mount(options);
  expect(result.current.secondsLeft).toBe(15);
  wait(15);
  expect(result.current.results[0].outcome).toBe('timed-out');
});
