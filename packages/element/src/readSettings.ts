import { checkWord, type Alphabet, type Word } from '@hangman-kit/core';
import type { HangmanQuizProps } from '@hangman-kit/ui';
import type { HangmanGameAttributes } from './index.ts';

type Name = keyof HangmanGameAttributes;

export const ATTRIBUTES: Name[] = [
  'words',
  'lang',
  'lives',
  'free-letters',
  'picture',
  'hint-mode',
  'typing',
  'input',
  'quiz',
  'shuffle',
  'seconds',
];

export interface Settings {
  /** A change to any of these starts a new game. */
  game: Pick<HangmanQuizProps, 'words' | 'lives' | 'freeLetters' | 'shuffle' | 'seconds'> & {
    language: string;
    isQuiz: boolean;
  };
  look: Pick<HangmanQuizProps, 'hintMode' | 'typing' | 'input'>;
  picture: string;
}

/** @throws {Error} with a message for the page's author, if an attribute makes no sense. */
export function readSettings(element: Element, words: unknown, languages: string[]): Settings {
  const given = (name: Name): string => element.getAttribute(name)?.trim().toLowerCase() ?? '';

  function refuse(name: Name, wanted: string): never {
    throw new Error(`${name} must be ${wanted}, not "${given(name).slice(0, 40)}".`);
  }

  function count(name: Name, least: number, most: number): number | undefined {
    if (!given(name)) return;
    const value = Number(given(name));
    const isFit = Number.isInteger(value) && value >= least && value <= most;
    return isFit ? value : refuse(name, `a whole number from ${least} to ${most}`);
  }

  function oneOf<const T extends string>(
    name: Name,
    choices: T[],
    value = given(name),
  ): NoInfer<T> {
    // The first choice is the default.
    return (
      choices.find((each) => !value || each === value) ??
      refuse(name, `one of ${choices.join(', ')}`)
    );
  }

  // React 18 writes `quiz={false}` as the text "false".
  const isSet = (name: Name): boolean => element.hasAttribute(name) && given(name) !== 'false';

  return {
    game: {
      words: readWords(words),
      language: oneOf('lang', languages, given('lang').split(/[-_]/)[0] || 'en'),
      lives: count('lives', 1, 99),
      freeLetters: count('free-letters', 0, 99),
      seconds: count('seconds', 0, 3600),
      shuffle: isSet('shuffle'),
      isQuiz: isSet('quiz'),
    },
    picture: oneOf('picture', ['gallows', 'snowman', 'door']),
    look: {
      input: isSet('input'),
      hintMode: oneOf('hint-mode', ['on-request', 'shown', 'none']),
      typing: oneOf('typing', ['focus', 'document', 'none']),
    },
  };
}

/** @throws {Error} if there are words, but none that can be played. */
export function checkWords(words: readonly Word[] | undefined, alphabet?: Alphabet): void {
  if (
    words?.every(
      (entry) => checkWord(typeof entry === 'string' ? entry : entry.word, alphabet).error,
    )
  )
    throw new Error('words must have a word that can be played with the keys of lang.');
}

function readWords(given: unknown): Word[] | undefined {
  if (given == null) return;
  const words = typeof given === 'string' ? parseWords(given) : given;
  const isWord = (entry: Word): boolean =>
    typeof entry === 'string' || typeof entry?.word === 'string';
  if (Array.isArray(words) && words.every(isWord)) return words;
  throw new Error(
    'words must be a comma list, or JSON such as ["cat", {"word": "dog", "hint": "It barks"}].',
  );
}

function parseWords(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return text.split(/[,\n،、，]/).flatMap((word) => word.trim() || []);
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
