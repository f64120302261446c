import 'server-only';
import { createGame, getView, type HangmanState, type HangmanView } from 'hangman-kit/engine';

const WORDS = ['marmalade', 'gingerbread', 'porcupine', 'kaleidoscope', 'tambourine'];
const MOST_ROUNDS = 10_000;

// On globalThis, because Next may load this module once for the page and once for the actions.
const memory = globalThis as { rounds?: Map<string, HangmanState> };
export const rounds = (memory.rounds ??= new Map<string, HangmanState>());

export function startRound(id: string): HangmanView {
  const state = createGame(WORDS[Math.floor(Math.random() * WORDS.length)]);
  rounds.set(id, state);
  if (rounds.size > MOST_ROUNDS) rounds.delete(rounds.keys().next().value!);
  return getView(state);
}
