import * as alphabets from '@hangman-kit/core/alphabets';
import { Hangman, HangmanQuiz } from '@hangman-kit/ui';
import { use, type ReactElement } from 'react';
import { pictures } from '../../game/pictures.ts';
import { loadText } from '../../language/useText.ts';
import type { Game } from './snippets.ts';

/** The game that the code makes. */
export function Preview({ words, language, theme, picture, isQuiz }: Game): ReactElement {
  const props = {
    className: 'preview',
    'data-theme': theme === 'automatic' ? undefined : theme,
    words,
    alphabet: alphabets[language],
    messages: use(loadText(language)).game,
    picture: pictures[picture],
  };
  return isQuiz ? <HangmanQuiz {...props} /> : <Hangman key={language} {...props} />;
}
