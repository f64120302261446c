import type { Alphabet } from '@hangman-kit/core';
import { HangmanBoard, type HangmanBoardProps } from '@hangman-kit/ui';
import { use, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { keepOffline } from '../data/offline.ts';
import { useSettings } from '../data/settings.ts';
import { useText } from '../language/useText.ts';
import { once } from '../once.ts';
import { Help } from './Help.tsx';
import { Lives } from './Lives.tsx';
import { pictures } from './pictures.ts';
import { Tools, type Tool } from './Tools.tsx';

const loadKeyboards = once(() => import('../language/keyboards.ts'));

/** An input method composes only in a text box. */
const NEEDS_TEXT_BOX = /^(ja|ko)$/;

interface BoardProps extends HangmanBoardProps {
  /** Tells one round from the next, so that a hint or an open question never outlasts its round. */
  roundId: string | undefined;
  /** The round's, if there is one. */
  alphabet: Alphabet | undefined;
  /** The ways to leave the round. They sit at the top, away from the thumb. */
  tools: Tool[];
  /** Shown beside the lives. */
  badge?: ReactNode;
  /** Takes the place of the keys once the round is over. */
  ending: ReactNode;
}

/** The library's board, in the player's language and settings. */
export function Board({
  roundId,
  alphabet,
  tools,
  badge,
  ending,
  messages,
  hintMode,
  children,
  ...props
}: BoardProps): ReactElement {
  const text = useText();
  const { picture, textBox, typeAnywhere, keys, language } = useSettings();
  const keyboards = keys === 'keyboardRows' ? use(loadKeyboards()) : undefined;
  const { game } = props;
  const { status, locale, answer, hint, livesLeft, lives } = game;
  const [hintedRound, setHintedRound] = useState<string>();
  const isHintShown = hintMode === 'shown' || hintedRound === roundId;
  const toggleHint = (): void => setHintedRound(isHintShown ? undefined : roundId);
  const hasMouse = matchMedia('(pointer: fine) and (width >= 40rem)').matches;
  const digraph = hasMouse && game.letters.find(({ letter }) => letter[1])?.letter;
  useEffect(() => keepOffline(locale), [locale]);

  return (
    <HangmanBoard
      picture={pictures[picture]}
      typing={typeAnywhere ? 'document' : 'focus'}
      input={(textBox || (hasMouse && NEEDS_TEXT_BOX.test(locale))) && !answer}
      keyRows={keyboards?.keyboardRows(locale, language)}
      hintMode={isHintShown && !answer ? 'shown' : 'none'}
      actions={[]}
      messages={{ ...text.game, ...messages }}
      data-last-life={status === 'playing' && livesLeft === 1 && lives > 1 ? '' : undefined}
      data-long-hint={hint && hint.length > 70 ? '' : undefined}
      header={
        <div className="top-bar">
          {status !== 'idle' && <Lives lives={lives} livesLeft={livesLeft} />}
          {badge}
          <Tools key={roundId} tools={tools} />
        </div>
      }
      {...props}
    >
      {status === 'playing' && alphabet && (
        <Help
          key={roundId}
          game={game}
          alphabet={alphabet}
          isHintShown={isHintShown}
          toggleHint={hintMode === 'shown' ? undefined : toggleHint}
        />
      )}
      {digraph && status === 'playing' && (
        <p className="aside">{text.digraphNote(digraph.toUpperCase())}</p>
      )}
      {answer && ending}
      {children}
    </HangmanBoard>
  );
}
