import { WholeWord, type HangmanBoardProps } from '@hangman-kit/ui';
import { use, useEffect } from 'react';
import { keepOffline } from '../data/offline.ts';
import { useSettings } from '../data/settings.ts';
import { useText } from '../language/useText.ts';
import { once } from '../once.ts';
import { pictures } from './pictures.ts';

const loadKeyboards = once(() => import('../language/keyboards.ts'));

type BoardSettings = Pick<
  HangmanBoardProps,
  | 'className'
  | 'picture'
  | 'typing'
  | 'input'
  | 'keyRows'
  | 'lowerCase'
  | 'messages'
  | 'wholeWord'
  | 'askFirst'
  | 'renderActions'
>;

/** The player's language and settings, as props for the library's board or quiz. */
export function useBoardSettings(wordLanguage: string): BoardSettings {
  const { picture, textBox, typeAnywhere, keys, lowerCase, language } = useSettings();
  const keyboards = keys === 'keyboardRows' ? use(loadKeyboards()) : undefined;
  const text = useText();
  useEffect(() => keepOffline(wordLanguage), [wordLanguage]);

  return {
    className: textBox ? 'board with-box' : 'board',
    picture: pictures[picture],
    typing: typeAnywhere ? 'document' : 'focus',
    input: textBox || undefined,
    keyRows: keyboards?.keyboardRows(wordLanguage, language),
    lowerCase,
    messages: text.game,
    wholeWord: WholeWord,
    askFirst: true,
    renderActions({ letters, status }) {
      const digraph = status !== 'idle' && letters.find(({ letter }) => letter[1])?.letter;
      return (
        digraph && (
          <p className="aside typing">
            {text.digraphNote({ key: lowerCase ? digraph : digraph.toUpperCase() })}
          </p>
        )
      );
    },
  };
}
