import { useHangman } from '@hangman-kit/core';
import { HangmanBoard } from '@hangman-kit/ui';
import type { ReactElement, ReactNode } from 'react';
import type { Match } from '../../data/matches.ts';
import { CategoryBadge } from '../../game/CategoryBadge.tsx';
import { pictures } from '../../game/pictures.ts';
import { useBoardSettings } from '../../game/useBoardSettings.tsx';
import { useSounds } from '../../game/useSounds.ts';
import { usePageText } from '../../language/usePageText.ts';
import { goOn, withRound } from './steps.ts';

interface MatchBoardProps {
  match: Match;
  onStep: (step: (match: Match) => Match) => void;
  /** The name of the team that is to play. */
  turn: string;
  scoreboard: ReactElement;
  children: ReactNode;
}

/** The word in play, on the library's board. */
export function MatchBoard({
  match,
  onStep,
  turn,
  scoreboard,
  children,
}: MatchBoardProps): ReactElement {
  const text = usePageText();
  const { words, rounds } = match;
  const settings = useBoardSettings(match.language);
  const game = useHangman({
    ...useSounds(),
    state: rounds.at(-1)!,
    onStateChange: (round) => onStep((current) => withRound(current, round)),
  });
  const isLast = rounds.length === words.length;

  return (
    <HangmanBoard
      {...settings}
      className={`${settings.className} with-scores teams`}
      game={{ ...game, reset: undefined, next: game.answer ? () => onStep(goOn) : undefined }}
      picture={pictures[match.picture]}
      lowerCase={match.lowerCase || settings.lowerCase}
      hintMode={match.hintMode}
      hintOpen={match.isHintOpen}
      onHintToggle={(isHintOpen) => onStep((current) => ({ ...current, isHintOpen }))}
      // Undo takes back whatever a question would ask about.
      askFirst={false}
      messages={{
        ...text.game,
        start: text.turnOf({ name: turn }),
        won: text.game.outcome('won'),
        lost: text.game.outcome('lost'),
        next: isLast ? text.game.results : text.game.next,
      }}
      header={scoreboard}
      badge={<CategoryBadge of={words[rounds.length - 1]?.category} />}
    >
      {children}
      {!(isLast && game.answer) && (
        <button
          className="hm-button"
          onClick={() => onStep((current) => ({ ...current, isOver: true }))}
        >
          {text.game.results}
        </button>
      )}
    </HangmanBoard>
  );
}
