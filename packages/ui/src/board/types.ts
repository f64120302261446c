import type { Details, HangmanActions, HangmanView, RemoteGame, Word } from '@hangman-kit/core';
import type { ButtonHTMLAttributes, ComponentType, HTMLAttributes, ReactNode } from 'react';
import type { MessagesProps } from '../messages/types.ts';
import type { PictureProps } from '../pictures/picture.ts';
import type { CaseProps } from '../text/inCase.ts';

/** A view and its actions. The board shows a button for each action that is there. */
export type BoardGame = HangmanView &
  Pick<HangmanActions, 'guess'> &
  Partial<HangmanActions> &
  Partial<Pick<RemoteGame, 'pending' | 'error' | 'retry' | 'isLoading'>> &
  Pick<Details, 'before' | 'after'> & {
    entry?: Word | null;
    /** Only a quiz has it. Its words cannot be skipped. */
    isDone?: boolean;
    isWaiting?: boolean;
    isSpelling?: boolean;
  };

type EntryOf<Game> = Game extends { entry?: infer Entry } ? NonNullable<Entry> : Word;

export type BoardAction = 'hint' | 'reveal' | 'giveUp' | 'reset' | 'next';

/** What your own button is given. Spread all of it on a `<button>`. */
export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  'data-disabled'?: true;
  /** Marks the obvious way on. */
  'data-primary'?: '';
}

/** What your own key is given. Spread all of it on a `<button>`. */
export interface KeyProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  'data-letter': string;
  'data-state': HangmanView['letters'][number]['state'];
}

export interface ComponentsProps {
  /** Your own keys and buttons, in place of the built-in ones. Define them outside your render. */
  components?: { Key?: ComponentType<KeyProps>; Button?: ComponentType<ButtonProps> };
}

export interface WholeWordProps extends MessagesProps, ComponentsProps {
  game: BoardGame;
  onClose: () => void;
}

export interface ControlsOptions extends MessagesProps, CaseProps {
  /** Where typed letters are heard: with `focus` in the board (the default), anywhere in the `document`, or `none`. */
  typing?: 'focus' | 'document' | 'none';
}

export interface BoardOptions<Game = BoardGame>
  extends HTMLAttributes<HTMLDivElement>, ControlsOptions, ComponentsProps {
  /** The component that draws the misses: `GallowsSvg` by default. */
  picture?: ComponentType<PictureProps>;
  /** A character to show for each hidden letter, in place of a blank line. */
  mask?: string;
  /** When a word's hint is shown: `on-request` by default. */
  hintMode?: 'on-request' | 'shown' | 'none';
  /** Holds an `on-request` hint open or shut, for a site that keeps it with the round. */
  hintOpen?: boolean;
  /** Called when the player opens or shuts the hint, and when Next word or Reset would shut one held open. */
  onHintToggle?: (isOpen: boolean) => void;
  /** Adds a text box for guesses. By default a desktop has one for a language that needs an input method. */
  input?: boolean;
  /** Adds a button for guessing the whole word. Pass `WholeWord`, which it opens. */
  wholeWord?: ComponentType<WholeWordProps>;
  /** Makes the buttons that throw play away ask before they act. */
  askFirst?: boolean;
  /** The buttons to offer, in order: all of them by default. */
  actions?: readonly BoardAction[];
  /** The keys in rows, such as a keyboard's, with spaces around a digraph. Any that are left out follow in a last row. */
  keyRows?: readonly string[];
  /** Says that the words are on their way, and holds the game until then. */
  loading?: boolean;
  /** Gives the text around an entry's blanks, such as an article or a sentence. */
  details?(entry: EntryOf<Game>): Details | undefined;
  /** Your own hint, such as a photo, under the same `hintMode`. If it gives nothing, the text hint stands. */
  renderHint?(game: Game): ReactNode;
  /** Your own words on the ending card, under the answer. */
  renderEnd?(game: Game): ReactNode;
  /** Your own controls, given the game, placed after the board's buttons. */
  renderActions?(game: Game): ReactNode;
  /** Your own controls, placed last. */
  children?: ReactNode;
}

export interface HangmanBoardProps<Game extends BoardGame = BoardGame> extends BoardOptions<Game> {
  /** What `useHangman` returns, or any view with at least `guess`. */
  game: Game;
  /** Shown above the game, such as a title. */
  header?: ReactNode;
  /** Shown beside the lives, such as a score. */
  badge?: ReactNode;
  /** Shown in place of the word and the keys while the game is idle, such as a `WordEntry`. */
  whenIdle?: ReactNode;
}
