import type { QuizResult } from '@hangman-kit/core';

/** What an emoji hint shows, roughly. */
export type PictureKind =
  | 'animal'
  | 'plant'
  | 'food'
  | 'flag'
  | 'travel'
  | 'clothes'
  | 'place'
  | 'sky'
  | 'music'
  | 'play'
  | 'other';

/** Every text that the components show or speak. Letters arrive as capitals, unless `lowerCase` is set. */
export interface Messages {
  /** The language of these texts, as a BCP 47 tag. It sets `lang` and `dir`. */
  locale: string;

  /** The name of the whole board. */
  board: string;
  /** The name of the letter grid. */
  keys: string;
  correctKey: (letter: string) => string;
  wrongKey: (letter: string) => string;

  /** Spoken before the word is spelled out. */
  wordLength: (letters: number) => string;
  /** Spoken for a hidden letter. */
  blank: string;
  /** Spoken between the words of a phrase. */
  space: string;
  /** Spoken for a letter that a loss revealed. */
  missedLetter: (letter: string) => string;

  /** The status while no word is dealt. */
  idle: string;
  /** The status when a list has no playable word. */
  emptyList: string;
  /** The status before the first guess. */
  start: string;
  hit: (letter: string, count: number) => string;
  miss: (letter: string) => string;
  wordMiss: (word: string) => string;
  revealed: (letter: string) => string;
  repeat: (guess: string) => string;
  /** For a guess that is not one letter of the alphabet. */
  invalidLetter: string;
  /** For a whole-word guess with no letter of the alphabet. */
  invalidWord: string;
  won: string;
  lost: string;
  /** Comes before the answer. */
  answer: string;
  livesLeft: (count: number) => string;
  /** Comes before the wrong guesses. */
  misses: string;

  hint: string;
  freeLetter: string;
  giveUp: string;
  reset: string;
  next: string;

  guessLabel: string;
  guessLetter: string;
  guessWord: string;

  /** The status while `Hangman` waits for a secret word. */
  askSecret: string;
  secretWord: string;
  secretHint: string;
  showSecret: string;
  submitSecret: string;
  nothingToGuess: string;
  tooLong: string;
  lettersWithoutKey: (letters: string) => string;

  gallows: (misses: number, lives: number) => string;
  gallowsWon: string;
  snowman: (misses: number, lives: number) => string;
  snowmanWon: string;
  door: (misses: number, lives: number) => string;
  doorWon: string;

  /** The status while the words are on their way. */
  loading?: string;
  /** For a letter of another alphabet. Your `invalidLetter` stands in for it. */
  noKey?: (letter: string) => string;
  /** Spoken in place of an emoji hint, whose own name is often the answer. */
  pictureHint?: (kind: PictureKind) => string;
  /** For a move that did not reach a server. */
  sendFailed?: string;
  retry?: string;

  /** The button that `wholeWord` adds, and the name of its text box. */
  wholeWord?: string;
  wholeWordNote?: string;
  wrongLength?: (typed: number, wanted: number) => string;
  /** The questions of `askFirst`, and the answers that decline them. */
  askGiveUp?: string;
  askReset?: string;
  askLeave?: string;
  keepPlaying?: string;
  cancel?: string;
  /** Marks a word that is being played again. Your `reset` stands in for it. */
  replay?: string;

  /** A quiz's current word, from 1. */
  progress?: (position: number, total: number) => string;
  practice?: string;
  /** The clock's name, and the one warning that is spoken. */
  secondsLeft?: (seconds: number) => string;
  timeUp?: string;
  /** The button after a quiz's last word, and the name of its table. */
  results?: string;
  score?: (won: number, total: number) => string;
  outcome?: (outcome: QuizResult['outcome']) => string;
  missCount?: (count: number) => string;
  practise?: string;
  restart?: string;
  askRestart?: string;
  /** The status of the start screen. */
  wordCount?: (count: number) => string;
  timeLimit?: string;
  noLimit?: string;
  begin?: string;

  /** The button that covers a word, and the status while it is covered. */
  spellIt?: string;
  spellPrompt?: string;
  /** The name of the box for a spelling, and its buttons. */
  yourSpelling?: string;
  checkSpelling?: string;
  erase?: string;
  /** The row that offers the last letter's other forms, such as á for a. */
  accentKeys?: string;
  /** The verdict on a spelling. */
  speltRight?: string;
  misspelt?: string;
  /** Spoken for the faults of a misspelling. `missedLetter` is for one that was left out. */
  wrongLetter?: (wanted: string, typed: string) => string;
  extraLetter?: (letter: string) => string;
  /** In place of `score` and beside `outcome`, where words are spelt. */
  spellingScore?: (right: number, total: number) => string;
  spellingOutcome?: (isRight: boolean) => string;
  /** For a word that cannot be heard, and has no hint to be spelt from. */
  noClue?: string;

  hear?: string;
  noVoice?: string;
  speechFailed?: string;
}

export interface MessagesProps {
  /** Texts to use in place of the English ones. */
  messages?: Partial<Messages>;
}
