import type { BoardGame } from '@hangman-kit/ui';
import { isInProgress } from '../data/rounds.ts';
import type { Text } from '../language/useText.ts';
import type { Tool } from './Tools.tsx';
import type { StoredGame } from './useRound.ts';

export function giveUpTool(game: BoardGame, text: Text): Tool {
  return {
    icon: 'flag',
    label: text.game.giveUp,
    action: () => game.giveUp?.(),
    question: text.askGiveUp,
    isOff: game.status !== 'playing',
  };
}

/** For a mode with as many rounds as the player likes. `ifUnplayed` guards even an untouched round. */
export function roundTools(game: StoredGame, text: Text, ifUnplayed?: string): Tool[] {
  const { round, status } = game;
  const isAtStake = isInProgress(round) && !round?.isReplay;
  const beforeLeaving = isAtStake ? text.askLeave : status === 'playing' && ifUnplayed;

  return [
    giveUpTool(game, text),
    {
      icon: 'again',
      label: text.game.reset,
      action: game.reset,
      question: isAtStake && text.askReset,
      isOff: !round?.state.moves.length,
    },
    // Once the round is over, the ending has the way on.
    {
      icon: 'skip',
      label: text.game.next,
      action: game.next,
      question: beforeLeaving,
      isOff: status !== 'playing',
    },
    { icon: 'exit', label: text.quit, action: game.quit, question: beforeLeaving },
  ];
}
