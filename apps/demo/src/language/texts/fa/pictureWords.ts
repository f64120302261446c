import animals from '@hangman-kit/words/fa/animals';
import countries from '@hangman-kit/words/fa/countries';
import food from '@hangman-kit/words/fa/food';
import things from '@hangman-kit/words/fa/things';

export default [animals, food, things, countries];
