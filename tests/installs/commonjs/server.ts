import { createGame, getView, type HangmanView } from 'hangman-kit/engine';
import animals from 'hangman-kit/words/en/animals';

export const view: HangmanView = getView(createGame(animals.words[0], animals));
