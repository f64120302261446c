type Code = 'nothing-to-guess' | 'too-long' | 'bad-rules';

const explanations: Record<Code, string> = {
  'nothing-to-guess': 'The word has no letter of the alphabet.',
  'too-long': 'The word has more than 200 characters.',
  'bad-rules':
    'Rules need whole numbers of lives (from 1) and freeLetters (from 0), and an alphabet with a locale and distinct lower-case letters.',
};

/** Why a round could not be created. */
export class HangmanError extends Error {
  override name = 'HangmanError';
  readonly code: Code;

  constructor(code: Code) {
    super(explanations[code]);
    this.code = code;
  }
}
