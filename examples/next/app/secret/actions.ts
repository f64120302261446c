'use server';

import { getView, hangmanReducer, type HangmanAction } from 'hangman-kit/engine';
import { rounds, startRound, type Round } from './rounds';

export async function play(id: string, action: HangmanAction): Promise<Round> {
  const state = rounds.get(id);
  if (!state) return startRound();
  // A reset would let a player give up, read the answer and then win with it.
  const next = action?.type === 'reset' ? state : hangmanReducer(state, action);
  rounds.set(id, next);
  return { id, view: getView(next) };
}

export async function deal(): Promise<Round> {
  return startRound();
}
