import { useHangman } from '@hangman-kit/core';
import { HangmanBoard } from '@hangman-kit/ui';
import type { ReactElement, ReactNode } from 'react';
import { detailsOf } from '../../data/entries.ts';
import type { Match } from '../../data/matches.ts';
import { CategoryBadge } from '../../game/CategoryBadge.tsx';
import { LearnWord } from '../../game/LearnWord.tsx';
import { pictures } from '../../game/pictures.ts';
import { Scoreboard } from '../../game/Scoreboard.tsx';
import { useBoardSettings } from '../../game/useBoardSettings.tsx';
import { useSounds } from '../../game/useSounds.ts';
import { usePageText } from '../../language/usePageText.ts';
import type { Standing } from './standingOf.ts';
import { goOn, withRound } from './steps.ts';

interface MatchBoardProps {
  match: Match;
  onStep: (step: (match: Match) => Match) => void;
  names: string[];
  standing: Standing;
  children: ReactNode;
}

/** The word in play, on the library's board. */
export function MatchBoard({
  match,
  onStep,
  names,
  standing: { scores, turn, mover },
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
  const yourTurn = text.turnOf({ name: names[turn]! });

  return (
    <HangmanBoard
      {...settings}
      className={`${settings.className} with-scores teams`}
      game={{
        ...game,
        ...detailsOf(words[rounds.length - 1]!),
        reset: undefined,
        next: game.answer ? () => onStep(goOn) : undefined,
      }}
      picture={pictures[match.picture]}
      lowerCase={match.lowerCase || settings.lowerCase}
      hintMode={match.hintMode}
      hintOpen={match.isHintOpen}
      onHintToggle={(isHintOpen) => onStep((current) => ({ ...current, isHintOpen }))}
      // Undo takes back whatever a question would ask about.
      askFirst={false}
      messages={{
        ...text.game,
        start: yourTurn,
        miss: (letter) => `${text.game.miss(letter)} ${yourTurn}`,
        wordMiss: (word) => `${text.game.wordMiss(word)} ${yourTurn}`,
        won: `${names[mover]}: ${text.game.outcome('won')}`,
        lost: text.game.outcome('lost'),
        next: isLast ? text.game.results : text.game.next,
      }}
      // The team that found the word stays lit until the next one.
      header={<Scoreboard {...{ names, scores }} turn={game.status === 'won' ? mover : turn} />}
      badge={<CategoryBadge round={game.state} words={words} />}
      renderEnd={() => <LearnWord view={game} />}
    >
      {children}
      {!(isLast && game.answer) && (
        <button
          className="hm-button"
          onClick={() => onStep((current) => ({ ...current, stage: 'results' }))}
        >
          {text.game.results}
        </button>
      )}
    </HangmanBoard>
  );
}
