import animals from '@hangman-kit/words/sv/animals';
import countries from '@hangman-kit/words/sv/countries';
import food from '@hangman-kit/words/sv/food';
import things from '@hangman-kit/words/sv/things';

export default [animals, food, things, countries];
