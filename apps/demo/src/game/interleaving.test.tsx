import { act, renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { createGame, getView } from '@hangman-kit/core';
import { useMemo } from 'react';
import { afterEach, expect, test, vi } from 'vitest';

const WORDS = ['ab', 'ba', 'abc'];
const TABS = 2;
const DAY = 86_400_000;

/** A tab with its own copy of the app, showing Play and the daily word. It hears others on `hear`. */
async function openTab() {
  vi.resetModules();
  const listeners = [];
  const listen = vi.spyOn(globalThis, 'addEventListener').mockImplementation((type, listener) => {
    if (type === 'storage') listeners.push(listener);
  });
  const { useRound } = await import('./useRound.ts');
  const { dailyId, dateOf } = await import('../data/days.ts');
  const backup = await import('../data/backup.ts');
  listen.mockRestore();

  const id = dailyId(dateOf(new Date()));
  const { result, unmount } = renderHook(() => {
    const opening = useMemo(() => ({ id, setup: '', state: createGame('ab', { lives: 2 }) }), []);
    return {
      play: useRound('classic', { words: WORDS, lives: 2 }),
      daily: useRound(id, { opening }),
    };
  });
  function hear() {
    listeners.forEach((listener) => listener({ key: null }));
    vi.runOnlyPendingTimers();
  }
  return { result, unmount, hear, ...backup };
}

const storedOf = (kind) =>
  Object.fromEntries(
    Object.entries({ ...localStorage }).flatMap(([key, text]) =>
      key.startsWith(`hangman-kit/${kind}/`) ? [[key.split('/')[2], JSON.parse(text).data]] : [],
    ),
  );

const tab = fc.nat(TABS - 1);
const steps = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      tab,
      mode: fc.constantFrom('play', 'play', 'daily'),
      letter: fc.constantFrom(...'abcz'),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({ tab, tool: fc.constantFrom('next', 'next', 'reset', 'giveUp') }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      tab,
      event: fc.constantFrom('hear', 'hear', 'reload', 'export', 'import', 'midnight'),
    }),
  },
);

afterEach(() => vi.useRealTimers());

test('whatever two tabs, reloads, imports and midnight do, each round has one result for good', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  let endings = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(steps, { maxLength: 40, size: 'max' }), async (script) => {
      localStorage.clear();
      const tabs = [await openTab(), await openTab()];
      let file = await tabs[0].exportBackup();
      /** Each round that has been seen to end or be left, and whether it was won. */
      const expected = {};

      for (const { tab: index, mode, letter, tool, event } of script) {
        const { result, hear, unmount, exportBackup, importBackup } = tabs[index];
        const before = storedOf('round');
        if (letter) act(() => result.current[mode].guess(letter));
        if (tool) act(() => result.current.play[tool]());
        if (event === 'hear') act(hear);
        if (event === 'export') file = await exportBackup();
        if (event === 'import') await act(() => importBackup({ size: 1, text: async () => file }));
        if (event === 'midnight') vi.setSystemTime(Date.now() + DAY);
        if (event === 'reload') {
          unmount();
          tabs[index] = await openTab();
        }

        const after = storedOf('round');
        for (const [slot, { id, state }] of Object.entries(before)) {
          const moves = after[slot]?.id === id ? after[slot].state.moves : [];
          const isKept =
            JSON.stringify(moves.slice(0, state.moves.length)) === JSON.stringify(state.moves);
          if (isKept || getView(state).answer) continue;
          // Only leaving a round may take its moves away, or a file in which it went further.
          expect(['next', 'reset', 'import']).toContain(tool ?? event);
          if (tool) expected[id] ??= false;
        }
        for (const { id, state } of Object.values(after))
          if (getView(state).answer) expected[id] ??= getView(state).status === 'won';
        const results = Object.entries(storedOf('result')).map(([id, { won }]) => [id, won]);
        expect(Object.fromEntries(results)).toEqual(expected);
      }

      for (const { hear } of tabs) act(hear);
      expect(tabs[0].result.current.play.state).toEqual(tabs[1].result.current.play.state);
      endings += Object.keys(expected).length;
      for (const { unmount } of tabs) unmount();
    }),
    { numRuns: 40 },
  );
  expect(endings).toBeGreaterThan(40);
});
