type Code = 'nothing-to-guess' | 'too-long' | 'bad-rules';

const explanations: Record<Code, string> = {
  'nothing-to-guess': 'The word has no letter of the alphabet.',
  'too-long': 'The word has more than 200 characters.',
  'bad-rules': 'No round can be played by these rules.',
};

/** Why a round could not be created. */
export class HangmanError extends Error {
  override name = 'HangmanError';
  readonly code: Code;

  constructor(code: Code, message: string = explanations[code]) {
    super(message);
    this.code = code;
  }
}
