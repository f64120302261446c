import animals from '@hangman-kit/words/ro/animals';
import countries from '@hangman-kit/words/ro/countries';
import food from '@hangman-kit/words/ro/food';
import things from '@hangman-kit/words/ro/things';

export default [animals, food, things, countries];
