import * as alphabets from '@hangman-kit/core/alphabets';
import { Hangman, HangmanQuiz } from '@hangman-kit/ui';
import { use, type ReactElement } from 'react';
import { pictures } from '../../game/pictures.ts';
import { loadText } from '../../language/useText.ts';
import type { Game } from './snippets.ts';

/** The game that the code makes. */
export function Preview({ words, language, picture, isQuiz }: Game): ReactElement {
  const props = {
    className: 'preview',
    words,
    alphabet: alphabets[language],
    messages: use(loadText(language)).game,
    picture: pictures[picture],
  };
  return isQuiz ? <HangmanQuiz {...props} /> : <Hangman key={language} {...props} />;
}
