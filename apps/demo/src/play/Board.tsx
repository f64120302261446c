import { HangmanBoard, type HangmanBoardProps } from '@hangman-kit/ui';
import { useEffect, type ReactElement } from 'react';
import { useText } from '../language/useText.ts';
import { keepOffline } from '../offline/register.ts';
import { useSettings } from '../settings/settings.ts';
import { pictures } from './pictures.ts';
import { rounds } from './rounds.ts';

interface BoardProps extends HangmanBoardProps {
  /** Adds a Quit button, which forgets the round saved in this slot. */
  quits?: string;
}

/** The library's board, in the player's language and settings. */
export function Board({ messages, quits, children, ...props }: BoardProps): ReactElement {
  const text = useText();
  const { picture, textBox, typeAnywhere } = useSettings();
  const { locale } = props.game;
  useEffect(() => keepOffline(locale), [locale]);

  function quit(slot: string): void {
    rounds.set(slot, undefined);
    location.hash = '/summary';
  }

  return (
    <HangmanBoard
      picture={pictures[picture]}
      typing={typeAnywhere ? 'document' : 'focus'}
      input={textBox}
      messages={{ ...text.game, ...messages }}
      {...props}
    >
      {children}
      {quits && (
        <button className="hm-button" onClick={() => quit(quits)}>
          {text.quit}
        </button>
      )}
    </HangmanBoard>
  );
}
