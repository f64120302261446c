import animals from '@hangman-kit/words/da/animals';
import countries from '@hangman-kit/words/da/countries';
import food from '@hangman-kit/words/da/food';
import things from '@hangman-kit/words/da/things';

export default [animals, food, things, countries];
