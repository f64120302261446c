// The English that only spelling and speech need.
import { quizTextsWith, type QuizTexts } from './quizDefaults.ts';
import type { Messages } from './types.ts';
import { withDefaults } from './withDefaults.ts';

export type SpeechTexts = Pick<Required<Messages>, 'hear' | 'noVoice' | 'speechFailed'>;

export type OnlySpellingTexts = Pick<
  Required<Messages>,
  | 'spellIt'
  | 'spellPrompt'
  | 'yourSpelling'
  | 'checkSpelling'
  | 'erase'
  | 'accentKeys'
  | 'speltRight'
  | 'misspelt'
  | 'wrongLetter'
  | 'extraLetter'
  | 'spellingScore'
  | 'spellingOutcome'
  | 'noClue'
>;

export type SpellingTexts = QuizTexts & OnlySpellingTexts;

export function spellingTextsWith(messages: Partial<Messages> | undefined): SpellingTexts {
  return { ...withDefaults(spellingTexts, messages), ...quizTextsWith(messages) };
}

export const spellingTexts: OnlySpellingTexts = {
  spellIt: 'Spell it',
  spellPrompt: 'Spell the word.',
  yourSpelling: 'Your spelling',
  checkSpelling: 'Check',
  erase: 'Delete a letter',
  accentKeys: 'Type a letter, then pick its accent here',
  speltRight: 'Well spelt!',
  misspelt: 'Not quite.',
  wrongLetter: (wanted, typed) => `${wanted} and not ${typed}`,
  extraLetter: (letter) => `extra ${letter}`,
  spellingScore: (right, total) => `You got ${right} of ${total} right.`,
  spellingOutcome: (isRight) => (isRight ? 'Spelt right' : 'Misspelt'),
  noClue: 'This word has no hint. Ask your teacher, or try another device.',
};

export const speechTexts: SpeechTexts = {
  hear: 'Hear it',
  noVoice: 'This device has no voice for this language.',
  speechFailed: 'The voice did not work.',
};
