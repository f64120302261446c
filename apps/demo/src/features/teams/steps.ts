// What can happen to a match. Each step can be taken back, since a round keeps its moves.
import { createGame, type HangmanState } from '@hangman-kit/core/engine';
import type { Match } from '../../data/matches.ts';

export function withRound(match: Match, round: HangmanState): Match {
  return { ...match, rounds: match.rounds.with(-1, round) };
}

/** On to the next word or, after the last, to the results. */
export function goOn(match: Match): Match {
  const { words, rounds } = match;
  const word = words[rounds.length];
  if (!word) return { ...match, stage: 'results' };
  return { ...match, rounds: [...rounds, createGame(word, rounds[0]!.rules)], isHintOpen: false };
}

/** The match as it was a step ago, if there has been one. */
export function undo(match: Match): Match | undefined {
  const { rounds, stage } = match;
  const round = rounds.at(-1)!;
  if (stage === 'results') return { ...match, stage: 'playing' };
  if (round.moves.length)
    return withRound(match, { ...round, moves: round.moves.slice(0, -1), rejected: null });
  if (rounds.length > 1) return { ...match, rounds: rounds.slice(0, -1), isHintOpen: false };
}
