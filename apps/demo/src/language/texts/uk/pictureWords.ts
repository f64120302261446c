import animals from '@hangman-kit/words/uk/animals';
import countries from '@hangman-kit/words/uk/countries';
import food from '@hangman-kit/words/uk/food';
import things from '@hangman-kit/words/uk/things';

export default [animals, food, things, countries];
