import { useInsertionEffect, useRef, useState } from 'react';
import { useLatest } from './useLatest.ts';

/** Reads and writes at once, without waiting for a render, so two guesses in one tick both count. */
export interface Holder<State> {
  get: () => State | null;
  set: (state: State | null) => void;
  /** Whether React has rendered the state but not shown it, as when a transition suspends. */
  isHeldBack: () => boolean;
}

/**
 * A state that is ours unless the caller passes one, as an input's value is. Then `set` is a
 * proposal, which stands only until the next render shows what the caller made of it.
 */
export function useHeldState<State>(
  controlled: State | null | undefined,
  initial: State | null,
  onChange: ((state: State) => void) | undefined,
): [State | null, Holder<State>] {
  // Boxed, so that every proposal brings a render, even if the caller ignores it.
  const [own, setOwn] = useState({ state: initial });
  const state = controlled === undefined ? own.state : controlled;
  const current = useRef(state);
  const listener = useLatest(onChange);

  const rendered = useRef(state);
  const shown = useRef(state);
  // eslint-disable-next-line react-hooks/refs -- a render that suspends leaves no other trace
  if (state === current.current) rendered.current = state;
  useInsertionEffect(() => {
    shown.current = state;
    if (controlled !== undefined) current.current = controlled;
  });

  const [holder] = useState<Holder<State>>(() => ({
    get: () => current.current,
    isHeldBack: () => rendered.current === current.current && shown.current !== current.current,
    set(next) {
      if (next === current.current) return;
      current.current = next;
      setOwn({ state: next });
      try {
        if (next) listener()?.(next);
      } catch (error) {
        // A save that fails must not take the game, or the page, with it.
        console.error(error);
      }
    },
  }));
  return [state, holder];
}
