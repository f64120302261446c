'use server';

import { getView, hangmanReducer, type HangmanAction, type HangmanView } from 'hangman-kit/engine';
import { rounds, startRound } from './rounds';

export async function play(id: string, action: HangmanAction): Promise<HangmanView> {
  const state = rounds.get(id);
  if (!state) return startRound(id);
  // A reset would let a player give up, read the answer and then win with it.
  const next = action?.type === 'reset' ? state : hangmanReducer(state, action);
  rounds.set(id, next);
  return getView(next);
}

export async function deal(id: string): Promise<HangmanView> {
  return startRound(id);
}
