import animals from '@hangman-kit/words/cy/animals';
import countries from '@hangman-kit/words/cy/countries';
import food from '@hangman-kit/words/cy/food';
import things from '@hangman-kit/words/cy/things';

export default [animals, food, things, countries];
