import { checkWord, type Alphabet, type Word } from '@hangman-kit/core';
import type { HangmanQuizProps } from '@hangman-kit/ui';
import type { HangmanGameAttributes } from './index.ts';
import { readWords } from './readWords.ts';

type Name = keyof HangmanGameAttributes;

const ACTIONS = ['hint', 'reveal', 'giveUp', 'reset', 'next'] as const;

export const ATTRIBUTES: Name[] = [
  'words',
  'lang',
  'messages',
  'lives',
  'free-letters',
  'picture',
  'hint-mode',
  'typing',
  'input',
  'quiz',
  'shuffle',
  'seconds',
  'wait-for-start',
  'fixed-time',
  'spelling',
  'accents',
  'hear',
  'details',
  'actions',
  'whole-word',
  'ask-first',
  'lower-case',
  'ink',
  'sounds',
];

export interface Settings {
  /** A change to any of these starts a new game. */
  game: Pick<
    HangmanQuizProps,
    | 'words'
    | 'lives'
    | 'freeLetters'
    | 'shuffle'
    | 'seconds'
    | 'waitForStart'
    | 'fixedTime'
    | 'spelling'
    | 'accents'
    | 'hear'
  > & {
    language: string;
    isQuiz: boolean;
  };
  look: Pick<
    HangmanQuizProps,
    'hintMode' | 'typing' | 'input' | 'actions' | 'askFirst' | 'lowerCase'
  >;
  picture: string;
  /** The language of the texts. */
  messages: string;
  hasInk: boolean;
  hasSounds: boolean;
  hasWholeWord: boolean;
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
    choices: readonly T[],
    value = given(name),
  ): NoInfer<T> {
    // The first choice is the default.
    return (
      choices.find((each) => !value || each.toLowerCase() === value) ??
      refuse(name, `one of ${choices.join(', ')}`)
    );
  }

  // React 18 writes `quiz={false}` as the text "false".
  const isSet = (name: Name): boolean => element.hasAttribute(name) && given(name) !== 'false';
  const languageOf = (name: Name, otherwise: string): string =>
    oneOf(name, languages, given(name).split(/[-_]/)[0] || otherwise);
  const language = languageOf('lang', 'en');
  const spelling = isSet('spelling') ? oneOf('spelling', ['after', 'only']) : undefined;
  const hear = isSet('hear') ? oneOf('hear', ['before', 'after']) : undefined;
  const actions = given('actions').match(/[^\s,]+/g) ?? [];

  return {
    game: {
      words: readWords(element, words),
      language,
      lives: count('lives', 1, 99),
      freeLetters: count('free-letters', 0, 99),
      seconds: count('seconds', 0, 3600),
      shuffle: isSet('shuffle'),
      waitForStart: isSet('wait-for-start'),
      fixedTime: isSet('fixed-time'),
      spelling,
      accents: isSet('accents'),
      hear,
      isQuiz: isSet('quiz') || !!(spelling ?? hear),
    },
    picture: oneOf('picture', ['gallows', 'snowman', 'door']),
    messages: languageOf('messages', language),
    hasInk: isSet('ink'),
    hasSounds: isSet('sounds'),
    hasWholeWord: isSet('whole-word'),
    look: {
      input: element.hasAttribute('input') ? isSet('input') : undefined,
      actions: element.hasAttribute('actions')
        ? actions.map((name) => oneOf('actions', ACTIONS, name.replace('-', '')))
        : undefined,
      askFirst: isSet('ask-first'),
      lowerCase: isSet('lower-case'),
      hintMode: oneOf('hint-mode', ['on-request', 'shown', 'none']),
      typing: oneOf('typing', ['focus', 'document', 'none']),
    },
  };
}

/** @throws {Error} if there are words, but none that can be played. */
export function checkWords(words: readonly Word[] | undefined, alphabet?: Alphabet): void {
  if (words?.every((entry) => checkWord(entry, alphabet).error))
    throw new Error('words must have a word that can be played with the keys of lang.');
}
